#pragma once

#include "sim/game.hpp"

namespace gg {

// Raises the waves of Endless and of an arena round that drags on, and offers Endless's relics.
void run_mode(Game& game, const Stage& stage, Events& events);

// In Endless, from 1.
std::int32_t wave_number(const Scene& scene, const Rules& rules);
// Whether the present wave is stronger than the last.
bool horde_grows_stronger(const Scene& scene, const Rules& rules);

// The ticks until an arena round begins; 0 once it has, and in every other mode.
std::int32_t countdown_left(const Scene& scene, const Rules& rules);

}  // namespace gg
