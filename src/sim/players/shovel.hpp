#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Holding the button winds up the shovel and gathers loot, and after a tap's length it also draws
// on the wallet. Releasing it swings and launches the pile.
void update_shovel(Scene& scene, const LevelContext& context, Player& player, Events& events);

}  // namespace gg
