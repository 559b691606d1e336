#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// Stalls offer free relics, wares bought with gold, and unlocks bought from the bank.
namespace gg {

// Restocks every stall, or those whose offering is `only`. Each `wave` has different offers.
void stock_stalls(Scene& scene, const Rules& rules, std::optional<StallKind> only = std::nullopt,
                  std::int32_t wave = 1);

// Returns true if the gold that the buyer can spend (or the bank, for an unlock) covers the price.
bool can_afford(const Scene& scene, const Stall& stall, const Player& buyer);

// Buys or takes the stall's offer. Taking a free relic empties the other free relic stalls.
void use_stall(Scene& scene, const LevelContext& context, Player& player, Stall& stall,
               Events& events);

// Returns the stall at `index` among the free relic stalls, or among all the others. Returns null
// if there is no such stall.
Stall* find_stall(Scene& scene, bool relic_stalls, std::int32_t index);

// Gives the player the unlocked items that a night shift starts with.
void give_unlocked_gifts(Scene& scene, const Rules& rules, Player& player);

}  // namespace gg
