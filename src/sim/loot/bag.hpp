#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/player.hpp"

namespace gg {

// Returns how many items of the stack would fit in the bag.
std::int32_t room_in_bag(const Bag& bag, const Stack& stack, const Rules& rules);

// Fills matching stacks first, then empty slots. Returns how many items were added.
std::int32_t add_to_bag(Bag& bag, const Stack& stack, const Rules& rules);

// Removes `count` items from a slot, which must hold at least that many.
Stack take_from_slot(Stack& slot, std::int32_t count);

// These implement the MoveSlot and SplitSlot commands. An invalid request does nothing.
void move_slot(Bag& bag, std::int32_t from, std::int32_t to, const Rules& rules);
void split_slot(Bag& bag, std::int32_t slot, std::int32_t count);

// Returns null if the slot does not exist or is empty.
Stack* filled_slot(Bag& bag, std::int32_t slot);

std::int32_t count_in_bag(const Bag& bag, ItemId item);

// Returns the last slot that holds the item, which is consumed first, or null.
Stack* last_slot_of(Bag& bag, ItemId item);

}  // namespace gg
