#pragma once

#include <functional>

#include "content/rules/loot_tables.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Chooses the relics that stalls, jobs and tombs offer, and hands them over.
namespace gg {

std::optional<Drop> roll_relic(const Rules& rules, Random rng,
                               const std::function<bool(ItemId)>& is_eligible);

// Returns an unlocked relic that the players could take, of the family if one is given.
std::optional<ItemId> roll_prize_relic(const Scene& scene, const Rules& rules, Random rng,
                                       std::optional<Id<RelicFamily>> family);

bool can_take_relic(const Scene& scene, const Rules& rules, ItemId item);
void take_relic(Scene& scene, const Rules& rules, Player& player, ItemId item, Vec2 position,
                Events& events);

}  // namespace gg
