#pragma once

#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg::view {

// Follows the living players, and looks ahead in the direction that they aim.
struct Camera {
    Vec2 centre{};
    Vec2 last_centre{};
    float shake = 0.0f;  // amplitude in pixels; decays every tick
    Vec2 jolt{};         // the displacement that the shake causes on this tick
};

Camera camera_at(Vec2 point, const Box& bounds);
Camera camera_on(const Scene& scene, const Stage& stage);

// Moves the camera towards the players and updates its shake. Call it once per tick.
void follow(Camera& camera, const Scene& scene, const Stage& stage, Random& random);

// Returns the map position of the frame's top-left pixel, interpolated between the previous tick
// (0) and this one (1). It excludes the shake offset, which must not move the aim.
Vec2 frame_corner(const Camera& camera, const Scene& scene, float between);

}  // namespace gg::view
