#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Digs the player's grave for one tick. The player stops if it is open or out of reach.
void dig_grave(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Each open grave swallows the first enemy that walks or is knocked into it.
void update_graves(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
