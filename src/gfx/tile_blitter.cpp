#include "gfx/tile_blitter.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gfx/images.hpp"

namespace gg::gfx {
namespace {

// A larger blit is not cached. Its visible part is rasterised each time it is drawn.
constexpr int kMaxCachedSidePx = 2048;
// An opaque tile up to this size is cached as a texture of its own, and drawn without blending.
// Changing the blend mode of its whole sheet would make sdl2-compat encode the sheet again.
constexpr int kMaxUnblendedSidePx = 128;
// The cache holds 64 MiB of textures. When it is full it is cleared, and refills on demand.
constexpr std::size_t kMaxCachedPixels = std::size_t{16} << 20;

Vec2 size_of(const Blit& blit) {
    const tiled::PixelRect& source = blit.tile.source;
    return {static_cast<float>(source.width * blit.copies_across),
            static_cast<float>(source.height * blit.copies_down)};
}

// Returns the blit's bounding box, rounded outwards to whole pixels.
Box pixel_bounds(const Blit& blit) {
    const tiled::Transform& transform = blit.transform;
    const Vec2 size = size_of(blit);
    const Box box =
        bounds_of(std::array{transform.origin, transformed(transform, {size.x, 0.0f}),
                             transformed(transform, {0.0f, size.y}), transformed(transform, size)});
    return {{std::floor(box.min.x), std::floor(box.min.y)},
            {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

Box box_of(const SDL_Rect& rect) {
    return {{static_cast<float>(rect.x), static_cast<float>(rect.y)},
            {static_cast<float>(rect.x + rect.w), static_cast<float>(rect.y + rect.h)}};
}

SDL_Rect rect_of(const Box& box) {
    const Vec2 size = gg::size_of(box);
    return {static_cast<int>(box.min.x), static_cast<int>(box.min.y), static_cast<int>(size.x),
            static_cast<int>(size.y)};
}

// Returns true if image pixels map one to one onto map pixels, allowing for flips.
bool is_pixel_aligned(const tiled::Transform& transform) {
    const auto is_unit_axis = [](Vec2 step) {
        return step.x * step.y == 0.0f && std::abs(step.x + step.y) == 1.0f;
    };
    return is_unit_axis(transform.right) && is_unit_axis(transform.down);
}

// Halves round up, as they do in Tiled.
Vec2 nearest_pixel(Vec2 point) {
    return {std::floor(point.x + 0.5f), std::floor(point.y + 0.5f)};
}

bool is_tinted(const BlitStyle& style) {
    return style.tint != Color{};
}

bool is_plain_copy(const Blit& blit, const BlitStyle& style) {
    constexpr tiled::Transform kIdentity{};
    const bool is_identity =
        blit.transform.right == kIdentity.right && blit.transform.down == kIdentity.down;
    const bool is_single = blit.copies_across == 1 && blit.copies_down == 1;
    return is_identity && is_single && !is_tinted(style) && style.blend != tiled::Blend::Multiply;
}

void apply_style(SDL_Texture& texture, const BlitStyle& style, bool is_opaque) {
    Color tint = style.tint;
    tint.alpha = static_cast<Uint8>(std::lround(static_cast<float>(tint.alpha) * style.opacity));
    // The software renderer copies much faster than it blends.
    SDL_BlendMode mode =
        is_opaque && tint.alpha == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    if (style.blend == tiled::Blend::Add) mode = SDL_BLENDMODE_ADD;
    if (style.blend == tiled::Blend::Multiply) {
        // This mode expects premultiplied alpha.
        mode = SDL_BLENDMODE_MUL;
        for (Uint8* const channel : {&tint.red, &tint.green, &tint.blue}) {
            *channel = static_cast<Uint8>(*channel * tint.alpha / SDL_ALPHA_OPAQUE);
        }
    }
    SDL_SetTextureBlendMode(&texture, mode);
    SDL_SetTextureColorMod(&texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(&texture, tint.alpha);
}

}  // namespace

TileBlitter::TileBlitter(SDL_Renderer& renderer, const FileSystem& files,
                         const std::vector<tiled::Image>& images)
    : renderer_(&renderer) {
    const std::vector<bool> drawable = drawable_images(images);
    for (const tiled::Image& image : images) {
        if (!drawable[surfaces_.size()]) {
            surfaces_.emplace_back();
            textures_.emplace_back();
            continue;
        }
        Surface surface = load_image(files, image);
        if (surface->w != image.width || surface->h != image.height) {
            throw InputError(image.where, "the image's size does not match its header");
        }
        try {
            textures_.push_back(create_texture(renderer, *surface));
        } catch (const std::runtime_error& error) {
            throw InputError(image.where,
                             fmt::format("the image is too large to draw here: {}", error.what()));
        }
        surfaces_.push_back(std::move(surface));
    }
}

void TileBlitter::draw(Blit blit, const BlitStyle& style, const SDL_Rect& viewport) {
    if (!surfaces_[blit.tile.image]) return;
    Vec2& origin = blit.transform.origin;
    if (is_pixel_aligned(blit.transform)) origin = nearest_pixel(origin);
    const Box bounds = pixel_bounds(blit);
    const Box viewport_box = box_of(viewport);
    const SDL_Rect visible =
        rect_of({clamped(bounds.min, viewport_box), clamped(bounds.max, viewport_box)});
    if (visible.w == 0 || visible.h == 0) return;

    const Vec2 size = gg::size_of(bounds);
    const bool is_plain = is_plain_copy(blit, style);
    const bool is_opaque_tile =
        is_plain && std::max(size.x, size.y) <= kMaxUnblendedSidePx && is_opaque(blit.tile);
    const auto copy = [&](SDL_Texture& texture, int from_x, int from_y) {
        const SDL_Rect from{from_x, from_y, visible.w, visible.h};
        const SDL_Rect to{visible.x - viewport.x, visible.y - viewport.y, visible.w, visible.h};
        apply_style(texture, style, is_opaque_tile);
        SDL_RenderCopy(renderer_, &texture, &from, &to);
    };

    if (!is_plain && std::max(size.x, size.y) > kMaxCachedSidePx) {
        copy(*bake(blit, style, visible), 0, 0);
        return;
    }

    const SDL_Rect full_rect = rect_of(bounds);
    const SDL_Point clip_offset{visible.x - full_rect.x, visible.y - full_rect.y};
    if (is_plain && !is_opaque_tile) {
        const tiled::TileImage& tile = blit.tile;
        copy(*textures_[tile.image], tile.source.x + clip_offset.x, tile.source.y + clip_offset.y);
    } else {
        origin -= bounds.min;  // makes the cache key independent of position
        copy(find_or_bake(blit, style, {0, 0, full_rect.w, full_rect.h}), clip_offset.x,
             clip_offset.y);
    }
}

bool TileBlitter::is_opaque(const tiled::TileImage& tile) {
    const tiled::PixelRect& source = tile.source;
    const auto [entry, is_new] =
        opaque_tiles_.try_emplace({tile.image, {source.x, source.y, source.width, source.height}});
    if (is_new)
        entry->second = is_region_opaque(*surfaces_[tile.image],
                                         {source.x, source.y, source.width, source.height});
    return entry->second;
}

Surface TileBlitter::rasterize(const Blit& blit, const SDL_Rect& area) const {
    Surface result = new_surface(area.w, area.h);
    const auto& [origin, right, down] = blit.transform;
    const double determinant = double{right.x} * down.y - double{right.y} * down.x;
    if (determinant == 0.0 || !surfaces_[blit.tile.image]) return result;

    // A sample that falls exactly between two source pixels takes the first one, as in Tiled.
    constexpr double kBiasPx = 1.0 / 4096.0;
    const double bias_u = kBiasPx / length(right);
    const double bias_v = kBiasPx / length(down);

    SDL_Surface& surface = *surfaces_[blit.tile.image];
    const tiled::PixelRect& source = blit.tile.source;
    const Vec2 size = size_of(blit);
    for (int row = 0; row < area.h; ++row) {
        const std::span<Uint32> pixels = pixel_row(*result, row);
        const double y = area.y + row + 0.5 - origin.y;
        for (int column = 0; column < area.w; ++column) {
            // Apply the inverse transform.
            const double x = area.x + column + 0.5 - origin.x;
            const double u = (x * down.y - y * down.x) / determinant - bias_u;
            const double v = (y * right.x - x * right.y) / determinant - bias_v;
            const bool inside = u >= 0.0 && u < size.x && v >= 0.0 && v < size.y;
            if (!inside) continue;

            const int source_x = source.x + static_cast<int>(u) % source.width;
            const int source_y = source.y + static_cast<int>(v) % source.height;
            pixels[column] = pixel_row(surface, source_y)[source_x];
        }
    }
    return result;
}

Texture TileBlitter::bake(const Blit& blit, const BlitStyle& style, const SDL_Rect& area) const {
    const Surface pixels = rasterize(blit, area);
    // Tiled tints a translucent pixel as if there were white behind it.
    if (is_tinted(style)) whiten_translucent(*pixels);
    if (style.blend == tiled::Blend::Multiply) premultiply_alpha(*pixels);
    return create_texture(*renderer_, *pixels);
}

SDL_Texture& TileBlitter::find_or_bake(const Blit& blit, const BlitStyle& style,
                                       const SDL_Rect& area) {
    const auto& [image, source] = blit.tile;
    const auto& [origin, right, down] = blit.transform;
    const BlitKey key{
        image,
        {source.x, source.y, source.width, source.height, blit.copies_across, blit.copies_down},
        {origin.x, origin.y, right.x, right.y, down.x, down.y},
        style.blend,
        is_tinted(style)};
    if (const auto found = cache_.find(key); found != cache_.end()) return *found->second;

    if (cached_pixels_ > kMaxCachedPixels) {
        cache_.clear();
        cached_pixels_ = 0;
    }
    cached_pixels_ += static_cast<std::size_t>(area.w) * area.h;
    return *cache_.emplace(key, bake(blit, style, area)).first->second;
}

}  // namespace gg::gfx
