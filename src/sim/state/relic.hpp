#pragma once

#include <vector>

#include "sim/state/loot.hpp"

namespace gg {

struct Relic {
    ItemId item{};
    std::vector<std::int32_t> counts{};  // for each effect, the triggers since it last fired

    GG_FIELDS(item, counts)
};

// Something that may trigger a relic. These are queued and handled late in the tick, so that no
// relic adds to a pool while a loop iterates over it.
struct TriggerEvent {
    Trigger trigger = Trigger::Hit;
    PlayerIndex player = 0;
    Vec2 position{};
    Vec2 direction{};
    bool by_loot = false;
    std::int32_t times = 1;

    GG_FIELDS(trigger, player, position, direction, by_loot, times)
};

}  // namespace gg
