#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Keeps a level from falling quiet between its spawners' packs. Every few seconds, if fewer than
// `min_enemies` are awake near the players, a few rise on different sides of them. They are of the
// kinds that the level's spawners raise, and drop no supplies.
void spawn_stragglers(Scene& scene, const LevelContext& context, std::int32_t min_enemies,
                      Events& events);

}  // namespace gg
