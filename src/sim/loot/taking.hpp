#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Returns true if the player can use or store any of the stack. It is always false for guns, which
// are picked up by interacting.
bool has_use_for(const Player& player, const Stack& stack, const Rules& rules);

// Call this after removing `taken` from the loot's stack. It emits LootCollected, updates the count
// of a persistent pickup, and removes the loot if it is empty.
void note_taken(Scene& scene, Loot& loot, const Player& player, const Stack& taken, Events& events);

// Gives each stack to the nearest player in reach who can take it, and applies the magnet.
void take_loot(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
