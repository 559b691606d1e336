#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

// Resting loot sleeps until a player comes near, so it costs almost nothing to update.
namespace gg {

// Runs at the start of a tick. Records each stack's position for render interpolation, and puts
// idle loot to sleep.
void update_loot_sleep(Scene& scene, const Rules& rules);

// Runs after the players move. Wakes all the loot that they could pick up, gather or recall.
void wake_loot_near_players(Scene& scene, const Rules& rules);

}  // namespace gg
