#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// What a player does with the things she carries.
namespace gg {

// Spends one, if that would do her any good.
void use_slot(Scene& scene, const Rules& rules, Player& player, std::int32_t slot, Events& events);
// The same for the buttons that drink a potion and throw a grenade or a power-up.
void use_items_on_press(Scene& scene, const Rules& rules, Player& player, Events& events);

// An empty slot, or too large a count, does nothing.
void drop_from_slot(Scene& scene, const Stage& stage, Player& player, std::int32_t slot,
                    std::int32_t count, Events& events);

// What no longer fits is put down.
void resize_bag(Scene& scene, const Stage& stage, Player& player, std::int32_t slots,
                Events& events);

// For a stack that a change of mods has left its owner no place for. Unlike other loot, it comes
// along to each new level until somebody takes it.
void lay_at_feet(Scene& scene, const Rules& rules, const Player& owner, const Stack& stack);

// Straight into her hand, power-up slot, bag or wallet, with no effect applied. A gun or a
// power-up replaces the one she had; of anything else she gets as much as fits.
void give(Scene& scene, const Rules& rules, Player& player, ItemId item, std::int32_t count);

}  // namespace gg
