#pragma once

#include "content/rules.hpp"
#include "sim/state/scene.hpp"

// Resting loot costs next to nothing, because it sleeps until a player comes near.
namespace gg {

// At a tick's start: notes where loot is, so that the picture can be drawn between ticks, and lets
// what lies still fall asleep.
void settle_loot(Scene& scene, const Rules& rules);

// After players have moved: wakes all that they could take, gather or recall.
void wake_loot_near_players(Scene& scene, const Rules& rules);

}  // namespace gg
