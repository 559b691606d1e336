#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Returns true if the player can use or store any of the stack. It is always false for guns, which
// are picked up by interacting.
bool can_pick_up(const Player& player, const Stack& stack, const Rules& rules);

// Call this after removing `taken` from the loot's stack. It emits LootCollected, updates the count
// of a persistent pickup, and removes the loot if it is empty.
void finish_pickup(Scene& scene, Loot& loot, const Player& player, const Stack& taken,
                   Events& events);

// Gives the player whatever they can take from their own pile.
void pick_up_pile(Scene& scene, const Rules& rules, Player& player, Events& events);

// Gives each stack to the nearest player in reach who can take it, and applies the magnet.
void update_pickups(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
