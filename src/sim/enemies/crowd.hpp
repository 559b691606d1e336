#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Moves every enemy by its velocity, keeping it out of walls, players and other enemies.
// Enemies are not Box2D bodies, because circles in a grid are far cheaper.
void move_crowd(Scene& scene, LevelContext& context, Events& events);

}  // namespace gg
