#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Switches her lodestone on and off, and drains or refills its charge.
void work_lodestone(Player& player, const Tuning& tuning, Events& events);

// Drags loot to each lodestone that is on, over walls and through enemies.
void recall_loot(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
