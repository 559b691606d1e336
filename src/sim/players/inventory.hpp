#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// What a player does with the things she carries.
namespace gg {

// Spends one, if that would do her any good.
void use_slot(Player& player, std::int32_t slot, const Rules& rules, Events& events);
void drink_on_press(Player& player, const Rules& rules, Events& events);

// An empty slot, or too large a count, does nothing.
void drop_from_slot(Scene& scene, const Stage& stage, Player& player, std::int32_t slot,
                    std::int32_t count, Events& events);

// What no longer fits is put down.
void resize_bag(Scene& scene, const Stage& stage, Player& player, std::int32_t slots,
                Events& events);

// Straight into her hand, wallet or bag, as much as fits, with no effect applied.
void give(Player& player, ItemId item, std::int32_t count, const Rules& rules);

}  // namespace gg
