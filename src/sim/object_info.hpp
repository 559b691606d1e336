#pragma once

#include <string>
#include <vector>

#include "sim/players/interaction.hpp"

// Names and descriptions of objects as the player sees them. For example, a mimic is described as a
// chest until it wakes.
namespace gg {

struct ObjectInfo {
    std::string label{};
    std::string action{};  // what the player can do with it
    std::string description{};
    Vec2 position{};
};

// Returns a label such as "Potion ×3" or "Gilded shotgun +2".
std::string stack_label(const Stack& stack, const Rules& rules);

// Returns a name such as "Horseshoe II".
std::string ranked_name(const Rules& rules, ItemId relic, std::int32_t rank);

std::string prize_label(const Prize& prize, const Rules& rules);

// Returns what the relic's second rank adds.
std::string rank_description(const Rules& rules, ItemId item);

// Returns what taking the item would give the players: for a relic that they hold, its second rank.
std::string offer_description(const Scene& scene, const Rules& rules, ItemId item);

ObjectInfo describe_interactable(const Interactable& target, const Scene& scene,
                                 const Rules& rules);

// Describes every notable object within `reach`, nearest first.
std::vector<ObjectInfo> describe_nearby(const Scene& scene, const Rules& rules, Vec2 point,
                                        float reach);

}  // namespace gg
