#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/rules.hpp"
#include "sim/state/scene.hpp"

namespace gg::store {

// A saved entity whose definition is missing from the current rules, for example because its mod is
// not loaded. It is saved again unchanged, and is restored once the definition is back.
struct Shelved {
    std::string place{};  // the JSON path of its list; empty for a stack that a player carried
    std::optional<PlayerIndex> carrier{};
    std::string json{};

    GG_FIELDS(place, carrier, json)
};
using Shelf = std::vector<Shelved>;

// Discards the orphans that belong to the level being left. Those that players own are kept.
void leave_level(Shelf& orphans);

// Puts a stack in the player's matching slot, or at their feet if no slot is free.
void hand_back(Scene& scene, const Rules& rules, Player& player, const Stack& stack);

// The tallies of a missing item are not saved, so this restarts them from the restored stacks and
// relics.
void tally_returned(Scene& scene, const std::vector<Stack>& restored);

}  // namespace gg::store
