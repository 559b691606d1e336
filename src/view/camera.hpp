#pragma once

#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg::view {

// Follows the living players, and leads the way that they aim.
struct Camera {
    Vec2 centre{};
    Vec2 last_centre{};
    float shake = 0.0f;  // px; it dies away
    Vec2 jolt{};         // this tick's share of the shake
};

Camera camera_at(Vec2 point, const Box& bounds);
Camera camera_on(const Scene& scene, const Stage& stage);

// One tick of following.
void follow(Camera& camera, const Scene& scene, const Stage& stage, Random& random);

// The map position of the frame's top-left pixel, `between` of the way from the last tick to
// this one. Without the jolt, which should not move the aim.
Vec2 frame_corner(const Camera& camera, const Scene& scene, float between);

}  // namespace gg::view
