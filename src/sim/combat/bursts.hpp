#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Hurts all in the radius that no wall shelters, players too, and lights oil.
void explode(Scene& scene, const Stage& stage, Vec2 point, const Burst& burst,
             std::optional<PlayerIndex> by, Events& events);

}  // namespace gg
