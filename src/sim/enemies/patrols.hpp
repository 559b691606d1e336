#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// The enemy joins the route at its nearest stretch.
void begin_patrol(Scene& scene, Enemy& enemy, const Outline& route);

// Walks the route, until the enemy sees a player nearby. A noise or a hit also ends a patrol.
void update_patrol(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
