#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/loot/spawning.hpp"

// Turns an amount of gold into treasure that is thrown on the ground.
namespace gg {

struct GoldFountain {
    Vec2 position{};
    std::int32_t gold = 0;
    std::int32_t pieces = 1;  // about how many stacks come out, if there is gold for that many
    std::int32_t pour_ticks = 0;
    std::int32_t locked_ticks = 0;
    bool from_wallet = false;
};
void spawn_gold(Scene& scene, const LevelContext& context, const GoldFountain& fountain);

// Lets the wallet absorb its share of a hit, and returns the damage that is left. It adds no loot,
// so it is safe to call inside any loop.
std::int32_t absorb_with_gold(Player& player, std::int32_t damage, const Tuning& tuning);

// Knocks gold out of the wallet. It is as safe as absorb_with_gold.
void spill_wallet(Player& player, std::int32_t gold);

// Drops the gold that was knocked out of wallets on this tick.
void drop_spilt_gold(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
