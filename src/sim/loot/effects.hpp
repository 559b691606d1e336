#pragma once

#include "content/rules.hpp"
#include "sim/events.hpp"
#include "sim/state/player.hpp"

// What items do to a player, as their <effect> elements say.
namespace gg {

// How many of the stack the trigger would use up just now: as many as still do her some good.
std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules);

// Uses that many, and returns the number. The caller takes them out of the stack.
std::int32_t apply_effects(Player& player, const Stack& stack, Trigger trigger, const Rules& rules,
                           Events& events);

// What one plain one pays into the wallet when taken.
std::int32_t gold_value(const ItemKind& item);

}  // namespace gg
