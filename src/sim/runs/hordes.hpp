#pragma once

#include "sim/game.hpp"

namespace gg {

// Spawns the hordes of Endless and of a long arena round, and offers Endless's relics.
void update_mode(Game& game, const LevelContext& context, Events& events);

// Returns the current wave of Endless, counting from 1.
std::int32_t wave_number(const Scene& scene, const Rules& rules);
// Returns true if the current wave is stronger than the previous one.
bool horde_grows_stronger(const Scene& scene, const Rules& rules);

// Returns the ticks until the arena round begins. It is 0 after that, and in every other mode.
std::int32_t countdown_left(const Scene& scene, const Rules& rules);

}  // namespace gg
