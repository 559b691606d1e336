#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/bounds.hpp"
#include "core/fields.hpp"

namespace gg {

// The combined effect of the mode, the difficulty and the number of players on one level. Systems
// read these values, so they need not know about modes.
struct LevelModifiers {
    std::int32_t quota = 0;
    std::int32_t dawn_ticks = 0;  // 0 for no time limit
    float danger = 0.0f;          // the starting value
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float elites_per_danger = 0.0f;
    float rolls_per_chest = 0.0f;  // the fraction of extra rolls for each chest beyond the quota
    float prices = 1.0f;
    bool coop = false;  // players stay on one screen, and can revive each other
    bool pvp = false;   // the party is Versus: players can hurt each other, and share no gold
    float bounty = 1.0f;
    float crowd = 1.0f;  // how many enemies a spawner raises at once, for a party with no gold
    float crowd_per_gold = 0.0f;

    GG_FIELDS(quota, dawn_ticks, danger, enemy_hp, enemy_damage, elites_per_danger, rolls_per_chest,
              prices, saved_as("together", coop), saved_as("rivalry", pvp), bounty, crowd,
              crowd_per_gold)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_durations(dawn_ticks);
        for (float* const factor : {&danger, &enemy_hp, &enemy_damage, &elites_per_danger,
                                    &rolls_per_chest, &prices, &bounty, &crowd_per_gold})
            clamp_range(*factor, 0.0f, kMaxNumber);
        clamp_range(crowd, 1.0f, kMaxCrowd);
    }
};

// What the profile keeps from one night shift to the next.
struct Savings {
    std::int64_t bank = 0;
    std::vector<std::string> unlocked{};  // stored by id, so that a missing mod loses none

    GG_FIELDS(bank, unlocked)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(bank, 0, kMaxSavedInt64); }
    bool operator==(const Savings&) const = default;
};

}  // namespace gg
