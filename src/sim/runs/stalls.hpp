#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// Relics to choose, wares to buy and unlocks to save up for.
namespace gg {

// Lays a new offer on every stall, or on those of `only` one sort. Each `wave` has its own offers.
void stock_stalls(Scene& scene, const Rules& rules, std::optional<Offering> only = std::nullopt,
                  std::int32_t wave = 1);

// Whether the buyer's gold_to_spend, or for an unlock the bank, covers its price.
bool can_afford(const Scene& scene, const Stall& stall, const Player& buyer);

// Taking a free relic empties the other stalls that offer one.
void use_stall(Scene& scene, const Stage& stage, Player& player, Stall& stall, Events& events);

// The `number`th of the stalls that offer a free relic, or of the others; or null.
Stall* numbered_stall(Scene& scene, bool of_relics, std::int32_t number);

// What has been unlocked to start a night shift with.
void hand_out_gifts(Scene& scene, const Rules& rules, Player& player);

}  // namespace gg
