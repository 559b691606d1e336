#pragma once

#include <functional>

#include "content/rules/loot_tables.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/relics/relics.hpp"

// Chooses the relics that stalls, jobs and tombs offer, and hands them over.
namespace gg {

// Favours common relics, those of the families that the players hold, and second ranks.
std::optional<Drop> roll_relic(const Scene& scene, const Rules& rules, Random rng,
                               const std::function<bool(ItemId)>& is_eligible);

// Returns an unlocked relic that the players could take, of the family if one is given. It is never
// cursed.
std::optional<ItemId> roll_prize_relic(const Scene& scene, const Rules& rules, Random rng,
                                       std::optional<Id<RelicFamily>> family);

// Returns true if taking the relic would earn its family's bonus.
bool completes_family(const Scene& scene, const Rules& rules, ItemId item);

// Gives the players a relic that was already in the scene. Check can_take_relic first.
void receive_relic(Scene& scene, const Rules& rules, const Player& player, ItemId item,
                   Vec2 position, Events& events);

// Creates the relic and gives it to the players, if they can take it.
void take_relic(Scene& scene, const Rules& rules, const Player& player, ItemId item, Vec2 position,
                Events& events);

}  // namespace gg
