#include "editor/kit/marker_renderer.hpp"

#include "gfx/images.hpp"

namespace gg::kit {
namespace {

// Half the side of the scratch surface. A sprite that extends farther from its anchor is clipped.
constexpr int kHalfSheetSize = 256;
constexpr Vec2 kSheetCentre{kHalfSheetSize, kHalfSheetSize};

// Returns how far the visible pixels extend from the centre on each axis.
SDL_Point painted_extent(SDL_Surface& sheet) {
    constexpr Uint32 kAlphaBits = 0xFF000000;
    SDL_Point extent{1, 1};
    for (int y = 0; y < sheet.h; ++y) {
        const std::span<Uint32> row = gfx::pixel_row(sheet, y);
        for (int x = 0; x < sheet.w; ++x) {
            if ((row[x] & kAlphaBits) == 0) continue;
            extent.x = std::max({extent.x, kHalfSheetSize - x, x + 1 - kHalfSheetSize});
            extent.y = std::max({extent.y, kHalfSheetSize - y, y + 1 - kHalfSheetSize});
        }
    }
    return extent;
}

gfx::Surface crop_around_centre(SDL_Surface& sheet, SDL_Point extent) {
    gfx::Surface image = gfx::new_surface(2 * extent.x, 2 * extent.y);
    for (int y = 0; y < image->h; ++y) {
        const std::span<Uint32> from = gfx::pixel_row(sheet, kHalfSheetSize - extent.y + y)
                                           .subspan(kHalfSheetSize - extent.x, image->w);
        std::copy(from.begin(), from.end(), gfx::pixel_row(*image, y).begin());
    }
    gfx::unpremultiply_alpha(*image);
    return image;
}

void draw_border(const render::Canvas& canvas, const Box& box) {
    const Box last_pixels{box.min, box.max - Vec2{1.0f, 1.0f}};
    for (const Segment& edge : edges_of(outline_of(last_pixels))) {
        canvas.line(edge.from, edge.to, render::kGold);
    }
}

void draw_repeated(const render::Canvas& canvas, const Marker& marker) {
    constexpr int kCellPx = 16;
    const Vec2 corner = kSheetCentre - *marker.box / 2;
    for (int y = kCellPx / 2; y < render::pixel(marker.box->y); y += kCellPx) {
        for (int x = kCellPx / 2; x < render::pixel(marker.box->x); x += kCellPx) {
            const Vec2 cell{static_cast<float>(x), static_cast<float>(y)};
            canvas.draw(marker.pose, corner + cell + marker.offset);
        }
    }
}

}  // namespace

MarkerRenderer::MarkerRenderer(const AssetRoots& roots)
    : sheet_(gfx::new_surface(2 * kHalfSheetSize, 2 * kHalfSheetSize)),
      renderer_(gfx::take_ownership(SDL_CreateSoftwareRenderer(sheet_.get()))),
      canvas_(*renderer_, roots) {}

gfx::Surface MarkerRenderer::render_marker(const Marker& marker) const {
    constexpr Vec2 kCaptionTop{0.0f, 3.0f};
    SDL_FillRect(sheet_.get(), nullptr, 0);

    if (marker.repeats) {
        draw_repeated(canvas_, marker);
    } else {
        canvas_.draw(marker.pose, kSheetCentre + marker.offset);
    }
    if (!marker.emblem.sprite.empty()) canvas_.draw(marker.emblem, kSheetCentre);
    // A mod's enemy may have no sprite yet, but the designer still needs something to click on.
    const bool is_blank = canvas_.sprites().find(marker.pose) == nullptr;
    canvas_.draw_text(is_blank ? "?" : marker.caption, kSheetCentre + kCaptionTop,
                      {.color = render::kGold, .align = render::Align::Centre});
    if (marker.box) draw_border(canvas_, box_around(kSheetCentre, *marker.box / 2));
    SDL_RenderFlush(renderer_.get());

    if (!marker.box) return crop_around_centre(*sheet_, painted_extent(*sheet_));
    return crop_around_centre(*sheet_,
                              {render::pixel(marker.box->x / 2), render::pixel(marker.box->y / 2)});
}

}  // namespace gg::kit
