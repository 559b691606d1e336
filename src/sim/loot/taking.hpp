#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Whether any of the stack would do her good or fit in her bag.
bool has_use_for(const Player& player, const Stack& stack, const Rules& rules);

// Gives each stack to the nearest player in reach who can take it, and works the magnet.
void take_loot(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
