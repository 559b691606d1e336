#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "content/rules/run/mutator.hpp"
#include "content/rules/run/prize.hpp"

// Jobs, curses and writs. docs/modding/jobs.md documents each value.
namespace gg {

// The gate opens once the quota is met.
struct QuotaObjective {};

// A coffin must be batted to the gate.
struct CoffinObjective {
    float speed = 0.0f;  // after a swing with no pile
    float friction = 0.0f;
    std::int32_t damage = 0;  // to the enemies that it hits
    std::int32_t gold = 0;    // shaken out of it on the way
};

// One of several enemies has the key, which a player must take.
struct KeyObjective {
    EnemyKindId carrier{};
    std::int32_t decoys = 0;
    ItemId key{};
};

// The quota must be met before an enemy has been awake for `alarm_ticks`, or the prize is lost.
struct StealthObjective {
    std::int32_t alarm_ticks = 1;
};

using JobObjective = std::variant<QuotaObjective, CoffinObjective, KeyObjective, StealthObjective>;
inline constexpr Names<4> kObjectiveNames{"quota", "coffin", "key", "stealth"};

struct Job {
    JobObjective objective{};
    std::int32_t from_night = 1;
    std::vector<PrizeEntry> prizes{};
    Mutator mutator{};
};

// What opening a tomb costs.
struct Curse {
    std::int32_t levels = 0;  // how many levels with enemies it lasts for, after this one
    Mutator mutator{};
};

// One difficulty level. A game at level N has the first N writs.
struct Writ {
    Mutator mutator{};
};

// These have the requirements of read_mutator.
Job read_job(const xml::Element& element, const Rules& rules);
Curse read_curse(const xml::Element& element, const Rules& rules);

}  // namespace gg
