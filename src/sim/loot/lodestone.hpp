#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Switches the player's lodestone on or off, and drains or refills its charge.
void update_lodestone(Player& player, const Tuning& tuning, Events& events);

// Pulls loot toward each active lodestone, over walls and through enemies.
void recall_loot(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
