#pragma once

#include <array>
#include <map>
#include <tuple>
#include <unordered_map>

#include "gfx/alpha_mask.hpp"
#include "render/sprites.hpp"

namespace gg::render {

// One frame of a sprite, flipped or not, and trimmed to its visible pixels.
struct SpriteFrame {
    gfx::Texture colors{};  // null if the frame is fully transparent
    gfx::Texture flashing{};
    gfx::Texture silhouette{};
    gfx::AlphaMask mask{};
    SDL_Rect box{};  // relative to the anchor
};

// Creates each SpriteFrame when it is first drawn, because most frames are never used. Flipping and
// trimming in advance helps the software renderer, which is slow at flipping and at skipping
// transparent pixels.
class SpriteFrameCache {
public:
    // The renderer and the sheets must outlive the cache.
    SpriteFrameCache(SDL_Renderer& renderer, const SpriteSheets& sheets)
        : renderer_(&renderer), sheets_(&sheets) {}

    // Returns null if the sprite does not exist. The pointer is valid for the life of the cache.
    const SpriteFrame* find(const Pose& pose);

private:
    const SpriteFrame* find_turned_gun(const Sprite& sprite, const FrameSelector& selector,
                                       int muzzle_px);
    SpriteFrame extract_frame(const Sprite& sprite, const SDL_Rect& frame, bool flipped) const;
    SpriteFrame trim_frame(SDL_Surface& untrimmed, SDL_Point anchor) const;

    SDL_Renderer* renderer_;
    const SpriteSheets* sheets_;
    // Each sprite's entries are indexed by frame number, then by whether they are flipped.
    std::unordered_map<const Sprite*, std::vector<std::array<std::optional<SpriteFrame>, 2>>>
        cache_;
    // The key is the sprite, the muzzle's distance and the direction.
    std::map<std::tuple<const Sprite*, int, int>, SpriteFrame> turned_guns_;
};

// Draws the frame in the pose's colours, with its anchor at `at`.
void draw_sprite_frame(SDL_Renderer& renderer, const SpriteFrame& sprite_frame, Vec2 at,
                       const Pose& pose);
// Draws the frame's shape on `mask`, with its anchor at `at`.
void draw_sprite_mask(gfx::AlphaMask& mask, const SpriteFrame& sprite_frame, Vec2 at);

}  // namespace gg::render
