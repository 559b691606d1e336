#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

namespace gg::persistence {

// A saved entity whose definition is missing from the current rules, for example because its mod is
// not loaded. It is saved again unchanged, and is restored once the definition is back.
struct OrphanedEntity {
    std::string place{};  // the JSON path of its list; empty for a stack that a player carried
    std::optional<PlayerIndex> carrier{};
    std::string json{};

    GG_FIELDS(place, carrier, json)
};
using OrphanedEntities = std::vector<OrphanedEntity>;

// Discards the orphans that belong to the level being left. Those that players own are kept.
void discard_level_orphans(OrphanedEntities& orphans);
// Keeps each orphan with its own map when the players go from one to another. The arguments are
// indices into Game::visited_maps.
void swap_map_orphans(OrphanedEntities& orphans, std::size_t left, std::size_t entered);

// Puts a stack in the player's matching slot, or at their feet if no slot is free.
void return_to_player(Scene& scene, const Rules& rules, Player& player, const Stack& stack);

// The tallies of a missing item are not saved, so this restarts them from the restored stacks and
// relics.
void tally_restored(Scene& scene, const std::vector<Stack>& restored);

}  // namespace gg::persistence
