#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Accounts for a level's gold: dug_up + earned - left_behind - spent = gained.
struct Receipt {
    std::int64_t dug_up = 0;       // from chests, graves, urns and the ground
    std::int64_t earned = 0;       // bounties, and what enemies dropped
    std::int64_t left_behind = 0;  // on the ground, in a pile or inside an enemy
    std::int64_t spent = 0;
    std::int64_t gained = 0;  // it is negative if the players leave with less than they brought
    std::int32_t best_volley = 0;  // in pieces
    std::int32_t longest_rally = 0;
};

Receipt receipt_of(const Scene& scene, const Rules& rules);

}  // namespace gg
