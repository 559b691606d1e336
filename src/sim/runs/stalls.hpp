#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// Stalls offer free relics, rerolls and wares bought with gold, and unlocks bought from the bank.
namespace gg {

// Restocks every stall, or those whose offering is `only`. Each `wave` has different offers.
void stock_stalls(Scene& scene, const Rules& rules, std::optional<StallKind> only = std::nullopt,
                  std::int32_t wave = 1);

// Returns true if the gold that the buyer can spend (or the bank, for an unlock) covers the price.
// Only a player on the host's machine may spend the bank.
bool can_afford(const Scene& scene, const Stall& stall, const Player& buyer);

// Buys or takes the stall's offer. Taking a free relic empties the other free relic stalls.
void use_stall(Scene& scene, const LevelContext& context, Player& player, Stall& stall,
               Events& events);

// Scripts number the stalls of each list from 0: the free relics, the jobs, and all the others.
enum class StallList { Choices, Jobs, Shop };
StallList stall_list_of(const Stall& stall);

// Returns null if the list has no stall at `index`.
Stall* find_stall(Scene& scene, StallList list, std::int32_t index);

}  // namespace gg
