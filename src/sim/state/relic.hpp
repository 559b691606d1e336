#pragma once

#include <vector>

#include "content/bounds.hpp"
#include "sim/state/loot.hpp"

namespace gg {

struct Relic {
    ItemId item{};
    std::vector<std::int32_t> counts{};  // for each effect, the triggers since it last fired

    GG_FIELDS(item, counts)

    void clamp_to(const Bounds& /*bounds*/) {
        for (std::int32_t& count : counts) clamp_range(count, 0, kMaxCount);
    }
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

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(player);
        clamp_range(times, 0, kMaxTotal);
    }
};

}  // namespace gg
