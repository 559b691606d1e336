#pragma once

#include <cstdint>

#include "content/ids.hpp"
#include "content/rules/run/prize.hpp"

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// If `is_gift` is set, the item is given at the start of every night shift. Otherwise no stall
// offers the item until the profile has this reward.
struct ItemReward {
    ItemId item{};
    std::int32_t count = 1;
    bool is_gift = false;
};

// A one-time purchase with banked gold.
struct Unlock : ItemReward {
    std::int32_t price = 0;
    bool is_instalment = false;        // it is a part of the debt, and is sold at the debt's stall
    std::vector<PrizeEntry> prizes{};  // if there are any, a gift is one of these and not its item
};

ItemReward read_item_reward(const xml::Element& element, const Value& item, const Rules& rules);
Unlock read_unlock(const xml::Element& element, const Rules& rules);

}  // namespace gg
