#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Holding the button winds up the shovel and gathers loot. Releasing it swings and launches the
// pile.
void update_shovel(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Returns how many coins a swing on this tick would take from the player's wallet.
std::int32_t coins_at_stake(const Scene& scene, const Rules& rules, const Player& player);

}  // namespace gg
