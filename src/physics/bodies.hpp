#pragma once

#include <span>

#include "physics/walls.hpp"

namespace gg::physics {

// What a body meets, besides walls.
enum class Bulk {
    Walker,   // posts and rollers, but no other walker
    Roller,   // posts, walkers and other rollers
    Ghostly,  // nothing
};

// A disc that never rotates. Box2D takes the sine and cosine of a body's angle from the C library,
// and only at an angle of 0 do all C libraries agree.
struct Body {
    Bulk bulk = Bulk::Walker;
    Vec2 position{};
    Vec2 velocity{};  // px per tick
    float radius = 1.0f;
    float bounce = 0.0f;
};

// Something round that stands in the way but is no part of the level's walls.
struct Post {
    Vec2 position{};
    float radius = 0.0f;
};

// Moves the bodies through one tick, in a Box2D world made for this call alone. A world that
// lived on would remember its contacts, and a resumed game would then drift from the original.
// Bodies at rest are left out of it, unless a moving one comes near.
void step_bodies(std::span<Body> bodies, const Walls& walls, std::span<const Post> posts);

}  // namespace gg::physics
