#pragma once

#include <vector>

#include "content/bounds.hpp"
#include "core/pool.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

struct Relic {
    ItemId item{};
    // These have an entry for each effect of the item, and then for each of its family's. Only the
    // first relic of a family uses the latter.
    std::vector<std::int32_t> counts{};     // the triggers since it last fired
    std::vector<std::int32_t> cooldowns{};  // the ticks until it can fire again
    std::int32_t rank = 1;

    GG_FIELDS(item, counts, cooldowns, rank)

    void clamp_to(const Bounds& /*bounds*/) {
        for (std::int32_t& count : counts) clamp_range(count, 0, kMaxCount);
        for (std::int32_t& ticks : cooldowns) clamp_durations(ticks);
        clamp_range(rank, 1, kMaxRelicRank);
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
    std::optional<ItemId> item{};  // the loot that did it
    bool banked = false;
    bool dragged = false;
    bool burning = false;                  // the enemy was on fire, or standing in it
    std::optional<Handle<Enemy>> enemy{};  // for Hit and Kill
    std::int32_t pieces = 0;               // for Swing

    GG_FIELDS(trigger, player, position, direction, by_loot, times, item, banked, dragged, burning,
              enemy, pieces)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(player);
        clamp_range(times, 0, kMaxTotal);
    }
};

}  // namespace gg
