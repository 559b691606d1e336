#include "view/cels.hpp"

#include "media/images.hpp"
#include "view/canvas.hpp"

namespace gg::view {
namespace {

constexpr Uint32 kColorBits = 0x00FFFFFF;

// Returns the bounds of the pixels that are not fully transparent, or an empty rectangle if there
// are none.
SDL_Rect opaque_bounds(SDL_Surface& surface) {
    SDL_Rect visible{};
    for (int y = 0; y < surface.h; ++y) {
        const std::span<Uint32> row = media::pixel_row(surface, y);
        for (int x = 0; x < surface.w; ++x) {
            const SDL_Rect dot{x, y, 1, 1};
            if (row[x] > kColorBits) SDL_UnionRect(&visible, &dot, &visible);
        }
    }
    return visible;
}

}  // namespace

const Cel* Cels::find(const Pose& pose) {
    const Sprite* const sprite = sheets_->find_or_stand_in(pose);
    if (!sprite) return nullptr;
    auto& frames = made_[sprite];
    frames.resize(sprite->frames);
    const SDL_Rect frame = frame_of(*sprite, pose.frame);
    std::optional<Cel>& cel = frames[(frame.x - sprite->first.x) / frame.w][pose.flipped ? 1 : 0];
    // The placeholder's question mark must not be mirrored.
    if (!cel) cel = cut(*sprite, frame, pose.flipped && sprite != sheets_->find(kStandInSprite));
    return &*cel;
}

Cel Cels::cut(const Sprite& sprite, const SDL_Rect& frame, bool flipped) const {
    const media::Surface untrimmed = media::copy_of(*sheets_->sheets[sprite.sheet], frame);
    for (int y = 0; y < untrimmed->h && flipped; ++y) {
        const std::span<Uint32> row = media::pixel_row(*untrimmed, y);
        std::reverse(row.begin(), row.end());
    }
    const SDL_Rect visible = opaque_bounds(*untrimmed);
    if (visible.w == 0) return {};

    const media::Surface pixels = media::copy_of(*untrimmed, visible);
    const int left = flipped ? frame.w - sprite.anchor.x : sprite.anchor.x;
    Cel cel{.colors = media::upload(*renderer_, *pixels),
            .box = {visible.x - left, visible.y - sprite.anchor.y, visible.w, visible.h}};
    for (int y = 0; y < pixels->h; ++y) {
        for (Uint32& argb : media::pixel_row(*pixels, y)) argb |= kColorBits;
    }
    cel.silhouette = media::upload(*renderer_, *pixels);
    return cel;
}

void draw_cel(SDL_Renderer& renderer, const Cel& cel, Vec2 at, Color tint, bool as_silhouette) {
    if (!cel.colors) return;
    copy_tinted(renderer, as_silhouette ? *cel.silhouette : *cel.colors, nullptr,
                {pixel(at.x) + cel.box.x, pixel(at.y) + cel.box.y, cel.box.w, cel.box.h}, tint);
}

}  // namespace gg::view
