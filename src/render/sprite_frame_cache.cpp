#include "render/sprite_frame_cache.hpp"

#include "gfx/images.hpp"
#include "render/canvas.hpp"
#include "render/turned_gun.hpp"

namespace gg::render {
namespace {

constexpr Uint32 kColorBits = 0x00FFFFFF;

// Returns the bounds of the pixels that are not fully transparent, or an empty rectangle if there
// are none.
SDL_Rect opaque_bounds(SDL_Surface& surface) {
    SDL_Rect visible{};
    for (int y = 0; y < surface.h; ++y) {
        const std::span<Uint32> row = gfx::pixel_row(surface, y);
        for (int x = 0; x < surface.w; ++x) {
            const SDL_Rect dot{x, y, 1, 1};
            if (row[x] > kColorBits) SDL_UnionRect(&visible, &dot, &visible);
        }
    }
    return visible;
}

// Moves a pixel most of the way to white, unless it is as dark as an outline.
Uint32 flashed(Uint32 argb) {
    constexpr Uint32 kBrightBits = 0x00C0C0C0;
    constexpr Uint32 kDimBits = 0x003F3F3F;
    if ((argb & kBrightBits) == 0) return argb;
    return (argb & ~kColorBits) | kBrightBits | (argb >> 2 & kDimBits);
}

}  // namespace

const SpriteFrame* SpriteFrameCache::find(const Pose& pose) {
    const Sprite* const sprite = sheets_->find_or_placeholder(pose);
    if (!sprite) return nullptr;
    if (pose.muzzle_px && sprite->frames == 1 && sprite != sheets_->find(kPlaceholderSprite))
        return find_turned_gun(*sprite, pose.frame, *pose.muzzle_px);
    auto& frames = cache_[sprite];
    frames.resize(sprite->frames);
    const SDL_Rect frame = frame_of(*sprite, pose.frame);
    std::optional<SpriteFrame>& sprite_frame =
        frames[(frame.x - sprite->first.x) / frame.w][pose.flipped ? 1 : 0];
    // The placeholder's question mark must not be mirrored.
    if (!sprite_frame)
        sprite_frame = extract_frame(*sprite, frame,
                                     pose.flipped && sprite != sheets_->find(kPlaceholderSprite));
    return &*sprite_frame;
}

const SpriteFrame* SpriteFrameCache::find_turned_gun(const Sprite& sprite,
                                                     const FrameSelector& selector, int muzzle_px) {
    const int direction = frame_of({.first = {0, 0, 1, 1}, .frames = kGunDirections}, selector).x;
    const auto [entry, is_new] = turned_guns_.try_emplace({&sprite, muzzle_px, direction});
    if (is_new) {
        const gfx::Surface picture = gfx::copy_region(*sheets_->sheets[sprite.sheet], sprite.first);
        const gfx::Surface turned = turn_gun(*picture, muzzle_px, direction);
        entry->second = trim_frame(*turned, {turned->w / 2, turned->h / 2});
    }
    return &entry->second;
}

SpriteFrame SpriteFrameCache::extract_frame(const Sprite& sprite, const SDL_Rect& frame,
                                            bool flipped) const {
    const gfx::Surface untrimmed = gfx::copy_region(*sheets_->sheets[sprite.sheet], frame);
    for (int y = 0; y < untrimmed->h && flipped; ++y) {
        const std::span<Uint32> row = gfx::pixel_row(*untrimmed, y);
        std::reverse(row.begin(), row.end());
    }
    const int left = flipped ? frame.w - sprite.anchor.x : sprite.anchor.x;
    return trim_frame(*untrimmed, {left, sprite.anchor.y});
}

SpriteFrame SpriteFrameCache::trim_frame(SDL_Surface& untrimmed, SDL_Point anchor) const {
    const SDL_Rect visible = opaque_bounds(untrimmed);
    if (visible.w == 0) return {};

    const gfx::Surface pixels = gfx::copy_region(untrimmed, visible);
    SpriteFrame sprite_frame{
        .colors = gfx::create_texture(*renderer_, *pixels),
        .mask = gfx::AlphaMask(*pixels),
        .box = {visible.x - anchor.x, visible.y - anchor.y, visible.w, visible.h}};
    for (int y = 0; y < pixels->h; ++y) {
        for (Uint32& argb : gfx::pixel_row(*pixels, y)) argb = flashed(argb);
    }
    sprite_frame.flashing = gfx::create_texture(*renderer_, *pixels);
    for (int y = 0; y < pixels->h; ++y) {
        for (Uint32& argb : gfx::pixel_row(*pixels, y)) argb |= kColorBits;
    }
    sprite_frame.silhouette = gfx::create_texture(*renderer_, *pixels);
    return sprite_frame;
}

void draw_sprite_frame(SDL_Renderer& renderer, const SpriteFrame& sprite_frame, Vec2 at,
                       const Pose& pose) {
    if (!sprite_frame.colors) return;
    const gfx::Texture& detailed = pose.flashing ? sprite_frame.flashing : sprite_frame.colors;
    const SDL_Rect& box = sprite_frame.box;
    const int top = box.y + pose.sunk_px;
    const SDL_Rect shown{0, 0, box.w, pose.sunk_px > 0 ? std::min(box.h, -top) : box.h};
    if (shown.h <= 0) return;
    copy_tinted(renderer, pose.silhouette ? *sprite_frame.silhouette : *detailed, &shown,
                {pixel(at.x) + box.x, pixel(at.y) + top, shown.w, shown.h}, pose.tint);
}

void draw_sprite_mask(gfx::AlphaMask& mask, const SpriteFrame& sprite_frame, Vec2 at) {
    mask.draw(sprite_frame.mask,
              {pixel(at.x) + sprite_frame.box.x, pixel(at.y) + sprite_frame.box.y});
}

}  // namespace gg::render
