#pragma once

#include "sim/combat/damage.hpp"

// The grace is the time after a hit in which a player is safe from further hits.
namespace gg {

// Starts the player's grace, unless the hit lands during it, and returns how much of `damage`
// lands. A rival's hit follows the arena's rules: it is scaled, it spills the wallet, and further
// hits land until they reach a limit, so that a volley counts as more than one coin.
std::int32_t apply_grace(const Scene& scene, const Rules& rules, Player& player, const Damage& hit,
                         std::int32_t damage);

}  // namespace gg
