#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Starts the shock and the wave, as far as the player's pile is large enough for them.
void spawn_shockwaves(Scene& scene, const Tuning& tuning, const Player& player);

// Advances each front. It hits what it passes, as loot does, and destroys opponents' shots.
void update_shockwaves(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
