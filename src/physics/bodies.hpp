#pragma once

#include <span>

#include "physics/spatial_grid.hpp"
#include "physics/walls.hpp"

namespace gg::physics {

// Decides what a body collides with. Every body collides with walls.
enum class BodyType {
    Character,  // also obstacles and pushables, but not other characters
    Pushable,   // also obstacles, characters and other pushables
    Ghost,      // walls only
};

// A disc that never rotates. Box2D takes the sine and cosine of a body's angle from the C library,
// and only at an angle of 0 do all C libraries agree.
struct Body {
    BodyType type = BodyType::Character;
    Vec2 position{};
    Vec2 velocity{};  // px per tick
    float radius = 1.0f;
    float bounce = 0.0f;
};

// A static circle that blocks movement but is not part of the level's walls.
struct CircleObstacle {
    Vec2 position{};
    float radius = 0.0f;
};

inline SpatialGrid::Entry entry_of(const CircleObstacle& obstacle) {
    return {obstacle.position, {obstacle.radius, obstacle.radius}};
}
inline CircleObstacle obstacle_of(const SpatialGrid::Entry& entry) {
    return {entry.position, entry.half_size.x};
}

// Moves the bodies through one tick, in a Box2D world built for this call. A persistent world would
// cache its contacts, and a resumed game would then drift from the original. A body at rest is
// simulated only when a moving one comes near it.
//
// `obstacles` holds entries from entry_of. `scratch` is working space, kept to avoid allocating.
void step_bodies(std::span<Body> bodies, const Walls& walls, const SpatialGrid& obstacles,
                 SpatialGrid& scratch);

}  // namespace gg::physics
