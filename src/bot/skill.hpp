#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg::bot {

enum class Skill { Novice, Expert };
inline constexpr Names<2> kSkillNames{"novice", "expert"};
constexpr const auto& names_of(Skill /*any*/) {
    return kSkillNames;
}

// Play styles that `balance` compares with the usual one. Camper
// and WallBatter meet the quota, then farm in one place until dawn is near. AllIn keeps all its
// gold and throws a full pile at every enemy. NoStake never draws on its wallet. Greedy opens every
// tomb, and Prudent leaves as soon as the gate opens.
enum class Habit { Usual, NoVolley, Camper, WallBatter, Still, AllIn, NoStake, Greedy, Prudent };
inline constexpr Names<9> kHabitNames{"usual",  "no_volley", "camper", "wall_batter", "still",
                                      "all_in", "no_stake",  "greedy", "prudent"};

// The human limitations that the bot simulates at one skill level.
struct SkillParams {
    std::int32_t think_ticks;         // the time between decisions
    std::int32_t reaction_ticks;      // the delay before reacting to something new
    std::int32_t click_ticks;         // the time between trigger presses
    float overlook_chance;            // the fraction of attacks and hazards that go unnoticed
    std::size_t max_tracked_attacks;  // how many attacks the bot can track at once
    float dodge_chance;               // the chance of dodging when walking cannot avoid a hit
    float pointer_speed;
    float aim_error_degrees;   // the maximum aim error at a still target
    float lead_fraction;       // the fraction of a target's motion that the aim allows for
    float retreat_health;      // the bot leaves below this fraction of health, counting potions
    bool uses_advanced_moves;  // rallies, banks shots and uses grenades
};

constexpr SkillParams skill_params(Skill skill) {
    constexpr SkillParams kNovice{.think_ticks = 6,
                                  .reaction_ticks = 21,
                                  .click_ticks = 18,
                                  .overlook_chance = 0.4f,
                                  .max_tracked_attacks = 2,
                                  .dodge_chance = 0.15f,
                                  .pointer_speed = 14.0f,
                                  .aim_error_degrees = 13.0f,
                                  .lead_fraction = 0.0f,
                                  .retreat_health = 0.6f,
                                  .uses_advanced_moves = false};
    constexpr SkillParams kExpert{.think_ticks = 4,
                                  .reaction_ticks = 13,
                                  .click_ticks = 12,
                                  .overlook_chance = 0.12f,
                                  .max_tracked_attacks = 5,
                                  .dodge_chance = 0.6f,
                                  .pointer_speed = 28.0f,
                                  .aim_error_degrees = 5.0f,
                                  .lead_fraction = 0.8f,
                                  .retreat_health = 0.75f,
                                  .uses_advanced_moves = true};
    return skill == Skill::Expert ? kExpert : kNovice;
}

}  // namespace gg::bot
