#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Whether any of the stack would do her good or has a place with her. A gun never has: it is
// taken by interacting.
bool has_use_for(const Player& player, const Stack& stack, const Rules& rules);

// After `taken` has left the loot's stack: tells of it, keeps count for the profile, and removes
// loot that has nothing left.
void note_taken(Scene& scene, Loot& loot, const Player& player, const Stack& taken, Events& events);

// Gives each stack to the nearest player in reach who can take it, and works the magnet.
void take_loot(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
