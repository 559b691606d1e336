#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Switches the player's lodestone on or off, and drains or refills its charge.
void work_lodestone(Player& player, const Tuning& tuning, Events& events);

// Pulls loot toward each active lodestone, over walls and through enemies.
void recall_loot(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
