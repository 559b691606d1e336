#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace gg::render {

// These types select a frame of a sprite without knowing how many frames it has.
struct AtTime {
    float ms = 0.0f;
};
struct AtProgress {
    float progress = 0.0f;  // through the animation, from 0 to 1
};
struct AtDirection {
    Vec2 direction{};  // the frames cover a full turn, clockwise from east
};
struct AtIndex {
    int number = 0;  // wraps round the frame count
};
using FrameSelector = std::variant<AtTime, AtProgress, AtDirection, AtIndex>;

// One frame of one sprite, and how to draw it.
struct Pose {
    std::string sprite{};
    FrameSelector frame{};
    bool flipped = false;
    Color tint{};
    bool silhouette = false;  // draws only the sprite's shape, filled with the tint
    // The sprite to draw if `sprite` does not exist, for example when a mod gives an enemy only
    // some of its poses.
    std::string fallback{};
    // Draws the sprite almost white, but keeps its dark lines, so that neighbours stay distinct.
    bool flashing = false;
    int sunk_px = 0;  // moves the sprite down, and cuts off what passes below its anchor
    // Set for a held gun. If its sprite has one frame, that is turned; see turned_gun.hpp.
    std::optional<int> muzzle_px{};
    // The sprite to draw if the fallback is missing too, as when a character's mod is off.
    std::string substitute{};
};

}  // namespace gg::render
