#pragma once

#include <vector>

#include "sim/state/loot.hpp"

namespace gg {

struct Relic {
    ItemId item{};
    std::vector<std::int32_t> counts{};  // for each effect, the occasions since it last acted

    GG_FIELDS(item, counts)
};

// Something that a relic may answer. They are answered late in the tick, where no loop is walking
// the pools that an answer adds to.
struct Occasion {
    Trigger trigger = Trigger::Hit;
    PlayerIndex player = 0;
    Vec2 position{};
    Vec2 direction{};
    bool by_loot = false;
    std::int32_t times = 1;

    GG_FIELDS(trigger, player, position, direction, by_loot, times)
};

}  // namespace gg
