#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Picks a living player at random, then tries points on a circle round that player until one is
// reachable. A player therefore cannot avoid spawns by standing in a corner.
std::optional<Vec2> roll_horde_spawn_point(Scene& scene, const LevelContext& context, float radius);

// Spawns the enemies of the horde's waves that are due on this tick, round the living players.
void spawn_horde(Scene& scene, const LevelContext& context, const Horde& horde, Events& events);

}  // namespace gg
