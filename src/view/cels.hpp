#pragma once

#include <array>
#include <unordered_map>

#include "view/sprites.hpp"

namespace gg::view {

// One frame of a sprite, facing one way and cut down to the pixels that show.
struct Cel {
    media::Texture colors{};  // null if none do
    media::Texture silhouette{};
    SDL_Rect box{};  // from the anchor
};

// Makes each cel when it is first drawn. Most of the sheets' frames never are, and the software
// renderer is slow to flip a picture and to pass over clear pixels.
class Cels {
public:
    // Both must outlive it.
    Cels(SDL_Renderer& renderer, const SpriteSheets& sheets)
        : renderer_(&renderer), sheets_(&sheets) {}

    // Null for a sprite that does not exist. It lasts as long as this does.
    const Cel* find(const Pose& pose);

private:
    Cel cut(const Sprite& sprite, const SDL_Rect& frame, bool flipped) const;

    SDL_Renderer* renderer_;
    const SpriteSheets* sheets_;
    // By frame, then by whether it is flipped.
    std::unordered_map<const Sprite*, std::vector<std::array<std::optional<Cel>, 2>>> made_;
};

// `at` is where its anchor goes.
void draw_cel(SDL_Renderer& renderer, const Cel& cel, Vec2 at, Color tint, bool as_silhouette);

}  // namespace gg::view
