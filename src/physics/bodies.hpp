#pragma once

#include <span>

#include "physics/walls.hpp"

namespace gg::physics {

// A round rigid body. Bodies meet walls and posts, and pass through one another.
struct Body {
    Vec2 position{};
    Vec2 velocity{};  // px per tick
    float radius = 1.0f;
};

// Something round that stands in the way but is no part of the level's walls.
struct Post {
    Vec2 position{};
    float radius = 0.0f;
};

// Moves the bodies through one tick, in a Box2D world made for this call alone. A world that
// lived on would remember its contacts, and a resumed game would then drift from the original.
void step_bodies(std::span<Body> bodies, const Walls& walls, std::span<const Post> posts);

}  // namespace gg::physics
