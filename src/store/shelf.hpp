#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/rules.hpp"
#include "sim/state/scene.hpp"

namespace gg::store {

// Something in a save of a kind that the present rules lack, as when its mod is missing. It is
// saved again as it was found, and comes back when its kind does.
struct Shelved {
    std::string place{};  // the list that it was in; none for a stack that a player carried
    std::optional<PlayerIndex> carrier{};
    std::string json{};

    GG_FIELDS(place, carrier, json)
};
using Shelf = std::vector<Shelved>;

// What lay in a level is left behind with it. What players own stays on the shelf.
void leave_level(Shelf& shelf);

// Puts a stack where she would keep it, or at her feet if that place is taken.
void hand_back(Scene& scene, const Rules& rules, Player& player, const Stack& stack);

// The tallies of a missing item were not kept, so they start again from what has come back.
void tally_returned(Scene& scene, const std::vector<Stack>& returned);

}  // namespace gg::store
