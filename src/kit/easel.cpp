#include "kit/easel.hpp"

#include "media/images.hpp"

namespace gg::kit {
namespace {

// Half the side of the sheet. A sprite that reaches farther from its anchor is cut there.
constexpr int kReach = 256;
constexpr Vec2 kSheetCentre{kReach, kReach};

// How far from the centre anything is painted, each way.
SDL_Point painted_reach(SDL_Surface& sheet) {
    constexpr Uint32 kAlphaBits = 0xFF000000;
    SDL_Point reach{1, 1};
    for (int y = 0; y < sheet.h; ++y) {
        const std::span<Uint32> row = media::pixel_row(sheet, y);
        for (int x = 0; x < sheet.w; ++x) {
            if ((row[x] & kAlphaBits) == 0) continue;
            reach.x = std::max({reach.x, kReach - x, x + 1 - kReach});
            reach.y = std::max({reach.y, kReach - y, y + 1 - kReach});
        }
    }
    return reach;
}

media::Surface cut_round_centre(SDL_Surface& sheet, SDL_Point reach) {
    media::Surface picture = media::new_surface(2 * reach.x, 2 * reach.y);
    for (int y = 0; y < picture->h; ++y) {
        const std::span<Uint32> from =
            media::pixel_row(sheet, kReach - reach.y + y).subspan(kReach - reach.x, picture->w);
        std::copy(from.begin(), from.end(), media::pixel_row(*picture, y).begin());
    }
    media::divide_by_alpha(*picture);
    return picture;
}

void draw_border(const view::Canvas& canvas, const Box& box) {
    const Box last_pixels{box.min, box.max - Vec2{1.0f, 1.0f}};
    for (const Segment& edge : edges_of(outline_of(last_pixels))) {
        canvas.line(edge.from, edge.to, view::kGold);
    }
}

}  // namespace

Easel::Easel(std::span<const std::filesystem::path> roots)
    : sheet_(media::new_surface(2 * kReach, 2 * kReach)),
      renderer_(media::own(SDL_CreateSoftwareRenderer(sheet_.get()))),
      canvas_(*renderer_, roots) {}

media::Surface Easel::paint(const Marker& marker) const {
    constexpr Vec2 kCaptionTop{0.0f, 3.0f};
    SDL_FillRect(sheet_.get(), nullptr, 0);

    canvas_.draw(marker.pose, kSheetCentre + marker.offset);
    // A mod's enemy may have no sprite yet, and must still be something to click on.
    const bool is_blank = canvas_.sprites().find(marker.pose) == nullptr;
    canvas_.write(is_blank ? "?" : marker.caption, kSheetCentre + kCaptionTop,
                  {.color = view::kGold, .align = view::Align::Centre});
    if (marker.box) draw_border(canvas_, box_around(kSheetCentre, *marker.box / 2));
    SDL_RenderFlush(renderer_.get());

    if (!marker.box) return cut_round_centre(*sheet_, painted_reach(*sheet_));
    return cut_round_centre(*sheet_,
                            {view::pixel(marker.box->x / 2), view::pixel(marker.box->y / 2)});
}

}  // namespace gg::kit
