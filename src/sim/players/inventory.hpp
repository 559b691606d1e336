#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Using, dropping and receiving the items that a player carries.
namespace gg {

// Uses one item from the slot, if it would benefit the player.
void use_slot(Scene& scene, const Rules& rules, Player& player, std::int32_t slot, Events& events);
// Like use_slot, for the potion, grenade and power-up buttons.
void use_items_on_press(Scene& scene, const Rules& rules, Player& player, Events& events);

// Does nothing if the slot is empty or `count` is too large.
void drop_from_slot(Scene& scene, const LevelContext& context, Player& player, std::int32_t slot,
                    std::int32_t count, Events& events);

// Items that no longer fit are dropped.
void resize_bag(Scene& scene, const LevelContext& context, Player& player, std::int32_t slots,
                Events& events);

// Drops a stack that its owner has no room for after a change of mods. Unlike other loot, it moves
// on to each new level until someone picks it up.
void drop_at_player(Scene& scene, const Rules& rules, const Player& owner, const Stack& stack);

// Puts the item directly into the player's hand, power-up slot, bag or wallet, without applying its
// effects. A gun or power-up replaces the current one. Of anything else, the player gets as much as
// fits.
void give_item(Scene& scene, const Rules& rules, Player& player, ItemId item, std::int32_t count);

// Puts the stack on the ground ahead of the player, who must step away before taking it again.
void drop_stack(Scene& scene, const LevelContext& context, const Player& player, const Stack& stack,
                Events& events);

}  // namespace gg
