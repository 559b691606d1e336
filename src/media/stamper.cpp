#include "media/stamper.hpp"

#include <fmt/core.h>

#include <cmath>

#include "media/images.hpp"

namespace gg::media {
namespace {

// A larger stamp is worked out afresh each time, as far as it shows.
constexpr int kLargestKeptSidePx = 2048;
// 64 MiB of textures. When they are full they are all dropped, and those in use come back.
constexpr std::size_t kMostKeptPixels = std::size_t{16} << 20;

Vec2 size_of(const Stamp& stamp) {
    const tiled::PixelRect& source = stamp.picture.source;
    return {static_cast<float>(source.width * stamp.copies_across),
            static_cast<float>(source.height * stamp.copies_down)};
}

// The pixels whose centres can lie in the stamp.
Box reach_of(const Stamp& stamp) {
    const tiled::Transform& transform = stamp.transform;
    const Vec2 size = size_of(stamp);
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

// Whether the picture's pixels land one for one on the map's, however they are flipped.
bool keeps_pixels(const tiled::Transform& transform) {
    const auto is_one_step = [](Vec2 step) {
        return step.x * step.y == 0.0f && std::abs(step.x + step.y) == 1.0f;
    };
    return is_one_step(transform.right) && is_one_step(transform.down);
}

// Halves go up, as they do in Tiled.
Vec2 nearest_pixel(Vec2 point) {
    return {std::floor(point.x + 0.5f), std::floor(point.y + 0.5f)};
}

bool is_tinted(const Ink& ink) {
    return ink.tint != Color{};
}

bool is_plain_copy(const Stamp& stamp, const Ink& ink) {
    constexpr tiled::Transform kUpright{};
    const bool is_upright =
        stamp.transform.right == kUpright.right && stamp.transform.down == kUpright.down;
    const bool is_single = stamp.copies_across == 1 && stamp.copies_down == 1;
    return is_upright && is_single && !is_tinted(ink) && ink.blend != tiled::Blend::Multiply;
}

void set_ink(SDL_Texture& texture, const Ink& ink) {
    Color tint = ink.tint;
    tint.alpha = static_cast<Uint8>(std::lround(static_cast<float>(tint.alpha) * ink.opacity));
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
    if (ink.blend == tiled::Blend::Add) mode = SDL_BLENDMODE_ADD;
    if (ink.blend == tiled::Blend::Multiply) {
        // This mode expects colours that are multiplied by their alpha.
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

Stamper::Stamper(SDL_Renderer& renderer, const std::vector<tiled::Image>& images)
    : renderer_(&renderer) {
    const std::vector<bool> drawable = drawable_images(images);
    for (const tiled::Image& image : images) {
        if (!drawable[surfaces_.size()]) {
            surfaces_.emplace_back();
            textures_.emplace_back();
            continue;
        }
        Surface surface = load_image(image);
        if (surface->w != image.width || surface->h != image.height) {
            throw InputError(image.where, "the image is not of the size that its header states");
        }
        try {
            textures_.push_back(upload(renderer, *surface));
        } catch (const std::runtime_error& error) {
            throw InputError(image.where,
                             fmt::format("the image is too large to draw here: {}", error.what()));
        }
        surfaces_.push_back(std::move(surface));
    }
}

void Stamper::draw(Stamp stamp, const Ink& ink, const SDL_Rect& window) {
    if (!surfaces_[stamp.picture.image]) return;
    Vec2& origin = stamp.transform.origin;
    if (keeps_pixels(stamp.transform)) origin = nearest_pixel(origin);
    const Box reach = reach_of(stamp);
    const Box shown = box_of(window);
    const SDL_Rect visible = rect_of({clamped(reach.min, shown), clamped(reach.max, shown)});
    if (visible.w == 0 || visible.h == 0) return;

    const auto copy = [&](SDL_Texture& texture, int from_x, int from_y) {
        const SDL_Rect from{from_x, from_y, visible.w, visible.h};
        const SDL_Rect to{visible.x - window.x, visible.y - window.y, visible.w, visible.h};
        set_ink(texture, ink);
        SDL_RenderCopy(renderer_, &texture, &from, &to);
    };

    const Vec2 size = gg::size_of(reach);
    const bool is_plain = is_plain_copy(stamp, ink);
    if (!is_plain && std::max(size.x, size.y) > kLargestKeptSidePx) {
        copy(*bake(stamp, ink, visible), 0, 0);
        return;
    }

    const SDL_Rect whole = rect_of(reach);
    const SDL_Point cut{visible.x - whole.x, visible.y - whole.y};
    if (is_plain) {
        const tiled::Picture& picture = stamp.picture;
        copy(*textures_[picture.image], picture.source.x + cut.x, picture.source.y + cut.y);
    } else {
        origin -= reach.min;  // so that the same stamp elsewhere finds the same texture
        copy(baked(stamp, ink, {0, 0, whole.w, whole.h}), cut.x, cut.y);
    }
}

Surface Stamper::pixels_of(const Stamp& stamp, const SDL_Rect& area) const {
    Surface result = new_surface(area.w, area.h);
    const auto& [origin, right, down] = stamp.transform;
    const double pixel_area = double{right.x} * down.y - double{right.y} * down.x;
    if (pixel_area == 0.0 || !surfaces_[stamp.picture.image]) return result;

    // A centre that falls between two of the picture's pixels takes the earlier one, as in Tiled.
    constexpr double kNudgePx = 1.0 / 4096.0;
    const double nudge_across = kNudgePx / length(right);
    const double nudge_below = kNudgePx / length(down);

    SDL_Surface& image = *surfaces_[stamp.picture.image];
    const tiled::PixelRect& source = stamp.picture.source;
    const Vec2 size = size_of(stamp);
    for (int row = 0; row < area.h; ++row) {
        const std::span<Uint32> pixels = pixel_row(*result, row);
        const double y = area.y + row + 0.5 - origin.y;
        for (int column = 0; column < area.w; ++column) {
            // The transform, undone.
            const double x = area.x + column + 0.5 - origin.x;
            const double across = (x * down.y - y * down.x) / pixel_area - nudge_across;
            const double below = (y * right.x - x * right.y) / pixel_area - nudge_below;
            const bool inside = across >= 0.0 && across < size.x && below >= 0.0 && below < size.y;
            if (!inside) continue;

            const int source_x = source.x + static_cast<int>(across) % source.width;
            const int source_y = source.y + static_cast<int>(below) % source.height;
            pixels[column] = pixel_row(image, source_y)[source_x];
        }
    }
    return result;
}

Texture Stamper::bake(const Stamp& stamp, const Ink& ink, const SDL_Rect& area) const {
    const Surface pixels = pixels_of(stamp, area);
    // Tiled tints a translucent pixel as if there were white behind it.
    if (is_tinted(ink)) whiten_translucent(*pixels);
    if (ink.blend == tiled::Blend::Multiply) multiply_by_alpha(*pixels);
    return upload(*renderer_, *pixels);
}

SDL_Texture& Stamper::baked(const Stamp& stamp, const Ink& ink, const SDL_Rect& area) {
    const auto& [image, source] = stamp.picture;
    const auto& [origin, right, down] = stamp.transform;
    const Key key{
        image,
        {source.x, source.y, source.width, source.height, stamp.copies_across, stamp.copies_down},
        {origin.x, origin.y, right.x, right.y, down.x, down.y},
        ink.blend,
        is_tinted(ink)};
    if (const auto found = baked_.find(key); found != baked_.end()) return *found->second;

    if (baked_pixels_ > kMostKeptPixels) {
        baked_.clear();
        baked_pixels_ = 0;
    }
    baked_pixels_ += static_cast<std::size_t>(area.w) * area.h;
    return *baked_.emplace(key, bake(stamp, ink, area)).first->second;
}

}  // namespace gg::media
