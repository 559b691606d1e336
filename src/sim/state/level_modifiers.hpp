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
    float enemy_speed = 1.0f;
    float boss_hp = 1.0f;  // on top of enemy_hp
    float spawn_rate = 1.0f;
    float chest_rolls = 1.0f;
    float chest_noise = 1.0f;
    float healing = 1.0f;
    float light = 1.0f;  // below 1, the level is drawn darker away from the players
    float hunter_delay = 1.0f;
    float bank = 1.0f;
    float prizes = 1.0f;
    float wallet_spill = 0.0f;   // the fraction of the wallet that a rival's hit knocks out
    bool endless_wares = false;  // the stalls sell the wares of <endless>, not the night shift's

    GG_FIELDS(quota, dawn_ticks, danger, enemy_hp, enemy_damage, elites_per_danger, rolls_per_chest,
              prices, saved_as("together", coop), saved_as("rivalry", pvp), bounty, crowd,
              crowd_per_gold, enemy_speed, boss_hp, spawn_rate, chest_rolls, chest_noise, healing,
              light, hunter_delay, bank, prizes, wallet_spill, endless_wares)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_durations(dawn_ticks);
        for (float* const factor : {&danger, &enemy_hp, &enemy_damage, &elites_per_danger,
                                    &rolls_per_chest, &prices, &bounty, &crowd_per_gold})
            clamp_range(*factor, 0.0f, kMaxNumber);
        for (float* const factor : {&enemy_speed, &boss_hp, &spawn_rate, &chest_rolls, &chest_noise,
                                    &healing, &hunter_delay, &bank, &prizes})
            clamp_range(*factor, 0.0f, kMaxFactor);
        clamp_range(light, 0.0f, 1.0f);
        clamp_range(wallet_spill, 0.0f, 1.0f);
        clamp_range(crowd, 1.0f, kMaxCrowd);
    }
};

}  // namespace gg
