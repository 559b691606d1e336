#pragma once

#include <string>
#include <variant>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace gg::view {

// The ways to pick one of a sprite's frames without knowing how many it has.
struct AtTime {
    float ms = 0.0f;
};
struct AtShare {
    float share = 0.0f;  // of the way through, from 0 to 1
};
struct Pointing {
    Vec2 direction{};  // the frames are a full turn, clockwise from east
};
struct Variant {
    int number = 0;  // any; it wraps round
};
using FramePick = std::variant<AtTime, AtShare, Pointing, Variant>;

// One frame of one sprite, and how to draw it.
struct Pose {
    std::string sprite{};
    FramePick frame{};
    bool flipped = false;
    Color tint{};
    bool silhouette = false;  // its shape alone, in the tint
    // Drawn if there is no such sprite, as when a mod gives an enemy only some of its poses.
    std::string fallback{};
};

}  // namespace gg::view
