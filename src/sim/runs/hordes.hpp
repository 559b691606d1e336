#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Spawns the enemies of the horde's waves that are due on this tick, round the living players.
void spawn_horde(Scene& scene, const LevelContext& context, const Horde& horde, Events& events);

}  // namespace gg
