#include "sim/loot/bag.hpp"

#include <cassert>

namespace gg {
namespace {

std::int32_t room_in_slot(const Stack& slot, const Stack& stack, const ItemKind& kind) {
    const bool is_compatible =
        slot.count == 0 || (slot.item == stack.item && slot.data == stack.data);
    return kind.goes_in_bag && is_compatible ? std::max(0, kind.max_stack - slot.count) : 0;
}

}  // namespace

std::int32_t room_in_bag(const Bag& bag, const Stack& stack, const Rules& rules) {
    std::int32_t room = 0;
    for (const Stack& slot : bag) room += room_in_slot(slot, stack, rules.items[stack.item]);
    return std::min(room, stack.count);
}

std::int32_t add_to_bag(Bag& bag, const Stack& stack, const Rules& rules) {
    std::int32_t remaining = stack.count;
    for (const bool into_empty_slots : {false, true}) {
        for (Stack& slot : bag) {
            if ((slot.count == 0) != into_empty_slots) continue;
            const std::int32_t moved =
                std::min(remaining, room_in_slot(slot, stack, rules.items[stack.item]));
            if (moved == 0) continue;
            slot = {stack.item, slot.count + moved, stack.data};
            remaining -= moved;
        }
    }
    return stack.count - remaining;
}

Stack take_from_slot(Stack& slot, std::int32_t count) {
    assert(count > 0 && count <= slot.count);
    const Stack taken{slot.item, count, slot.data};
    slot.count -= count;
    if (slot.count == 0) slot = {};
    return taken;
}

void move_slot(Bag& bag, std::int32_t from, std::int32_t to, const Rules& rules) {
    Stack* const source = filled_slot(bag, from);
    if (!source || to < 0 || to >= std::ssize(bag) || to == from) return;

    const std::int32_t merged =
        std::min(source->count, room_in_slot(bag[to], *source, rules.items[source->item]));
    if (bag[to].count > 0 && merged > 0) {
        bag[to].count += take_from_slot(*source, merged).count;
    } else {
        std::swap(*source, bag[to]);
    }
}

void split_slot(Bag& bag, std::int32_t slot, std::int32_t count) {
    Stack* const source = filled_slot(bag, slot);
    const auto empty =
        std::find_if(bag.begin(), bag.end(), [](const Stack& each) { return each.count == 0; });
    if (source && empty != bag.end() && count > 0 && count < source->count)
        *empty = take_from_slot(*source, count);
}

Stack* filled_slot(Bag& bag, std::int32_t slot) {
    return slot >= 0 && slot < std::ssize(bag) && bag[slot].count > 0 ? &bag[slot] : nullptr;
}

std::int32_t count_in_bag(const Bag& bag, ItemId item) {
    std::int32_t count = 0;
    for (const Stack& slot : bag) {
        if (slot.item == item) count += slot.count;
    }
    return count;
}

Stack* last_slot_of(Bag& bag, ItemId item) {
    const auto found = std::find_if(bag.rbegin(), bag.rend(), [item](const Stack& slot) {
        return slot.count > 0 && slot.item == item;
    });
    return found == bag.rend() ? nullptr : &*found;
}

}  // namespace gg
