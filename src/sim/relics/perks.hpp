#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// The perks that are rules of their own. The rest are a factor in some other rule.
namespace gg {

// Caltrops, and a chest's loot that is eager to fly.
void work_loot_perks(Scene& scene, const Stage& stage, Events& events);

void work_dodge_scoop(Scene& scene, const Stage& stage, Player& player, Events& events);

// Early in her swing, sends back the enemy shots that it meets.
void parry(Scene& scene, const Rules& rules, const Player& player, Events& events);

// After a killing blow: buys it off, if she can.
void pay_ransom(Scene& scene, const Rules& rules, Player& player, Events& events);

}  // namespace gg
