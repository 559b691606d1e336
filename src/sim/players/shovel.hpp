#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Holding winds up and gathers; releasing swings and launches.
void work_shovel(Scene& scene, const Stage& stage, Player& player, Events& events);

// How many coins a swing would take from her wallet just now.
std::int32_t coins_at_stake(const Scene& scene, const Rules& rules, const Player& player);

}  // namespace gg
