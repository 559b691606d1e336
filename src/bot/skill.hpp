#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg::bot {

enum class Skill { Novice, Expert };
inline constexpr Names<2> kSkillNames{"novice", "expert"};
constexpr const auto& names_of(Skill /*any*/) {
    return kSkillNames;
}

// Ways of playing that the game should not reward, for `balance` to compare with the usual one.
// A camper and a wall batter meet the quota, and then farm on the spot until dawn is near.
enum class Habit { Usual, NoVolley, Camper, WallBatter, Still };
inline constexpr Names<5> kHabitNames{"usual", "no_volley", "camper", "wall_batter", "still"};

// The limits of a person of some skill.
struct Knack {
    std::int32_t think_ticks;     // between one decision and the next
    std::int32_t reaction_ticks;  // before she answers something new
    std::int32_t click_ticks;     // between presses of the trigger
    float lapses;                 // the share of attacks and hazards that she overlooks
    std::size_t attention;        // how many attacks she can follow at once
    float rolls;                  // the chance that she dodges when nothing else would save her
    float pointer_speed;
    float aim_degrees;  // her aim strays by up to this much
    float lead;         // the share of a target's motion that she allows for
    float caution;      // the share of her health, potions included, below which she goes home
    bool knows_tricks;  // she stakes coins by choice, banks shots and uses grenades
};

constexpr Knack knack_of(Skill skill) {
    constexpr Knack kNovice{.think_ticks = 6,
                            .reaction_ticks = 21,
                            .click_ticks = 18,
                            .lapses = 0.4f,
                            .attention = 2,
                            .rolls = 0.15f,
                            .pointer_speed = 14.0f,
                            .aim_degrees = 13.0f,
                            .lead = 0.0f,
                            .caution = 0.6f,
                            .knows_tricks = false};
    constexpr Knack kExpert{.think_ticks = 4,
                            .reaction_ticks = 13,
                            .click_ticks = 12,
                            .lapses = 0.12f,
                            .attention = 5,
                            .rolls = 0.6f,
                            .pointer_speed = 28.0f,
                            .aim_degrees = 5.0f,
                            .lead = 0.8f,
                            .caution = 0.75f,
                            .knows_tricks = true};
    return skill == Skill::Expert ? kExpert : kNovice;
}

}  // namespace gg::bot
