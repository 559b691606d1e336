#pragma once

#include "content/rules.hpp"
#include "sim/state/player.hpp"

namespace gg {

// How many of the stack would fit.
std::int32_t room_in_bag(const Bag& bag, const Stack& stack, const Rules& rules);

// Fills like stacks first, then empty slots. Returns how many went in.
std::int32_t add_to_bag(Bag& bag, const Stack& stack, const Rules& rules);

// Takes `count` out of a slot that has as many.
Stack take_from(Stack& slot, std::int32_t count);

// As the commands MoveSlot and SplitSlot say. What cannot be done does nothing.
void move_slot(Bag& bag, std::int32_t from, std::int32_t to, const Rules& rules);
void split_slot(Bag& bag, std::int32_t slot, std::int32_t count);

// Null if there is no such slot, or it is empty.
Stack* filled_slot(Bag& bag, std::int32_t slot);

std::int32_t count_in_bag(const Bag& bag, ItemId item);

// The last slot that holds the item, which is the one to use up first; or null.
Stack* last_slot_of(Bag& bag, ItemId item);

}  // namespace gg
