#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.hpp"

namespace gg {

// How the mode, the difficulty and the number of players bear on one level. The systems read
// these, and so need know nothing of modes.
struct Terms {
    std::int32_t quota = 0;
    std::int32_t dawn_ticks = 0;  // 0 for a night without end
    float danger = 0.0f;          // at the start
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float elites_per_danger = 0.0f;
    float rolls_per_chest = 0.0f;  // the share more for each chest opened beyond the quota
    float prices = 1.0f;
    bool together = false;  // players keep within one frame, and revive each other
    bool rivalry = false;   // players hurt each other, and the last alive wins

    GG_FIELDS(quota, dawn_ticks, danger, enemy_hp, enemy_damage, elites_per_danger, rolls_per_chest,
              prices, together, rivalry)
};

// What the profile keeps from one night shift to the next.
struct Savings {
    std::int64_t bank = 0;
    std::vector<std::string> unlocked{};  // by id, so that a missing mod takes none away

    GG_FIELDS(bank, unlocked)
    bool operator==(const Savings&) const = default;
};

}  // namespace gg
