#pragma once

#include "sim/state/scene.hpp"

namespace gg {

// The totals of the levels that are over.
struct Ledger {
    std::int64_t banked = 0;
    std::int64_t spent = 0;
    std::int32_t kills = 0;
    std::int32_t chests = 0;

    GG_FIELDS(banked, spent, kills, chests)
};

struct ArenaScore {
    std::int32_t rounds = 0;
    std::int32_t slain = 0;

    GG_FIELDS(rounds, slain)
};

// A Stop, as a run keeps it.
struct RunStop {
    std::string level{};
    std::int32_t night = 1;
    float danger = 0.0f;
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float prices = 1.0f;
    bool banks = false;

    GG_FIELDS(level, night, danger, enemy_hp, enemy_damage, prices, banks)
};

// What lasts from one level to the next, beyond what the players carry.
struct Run {
    std::string difficulty{};
    std::int32_t stop = 0;     // of a night shift, or the arena's round; from 0
    std::int32_t rivals = 0;   // how many of the last players are the arena's bots
    bool keeps_level = false;  // every round is on the level that was named
    Outcome outcome = Outcome::Playing;
    Ledger ledger{};
    std::array<ArenaScore, kMostPlayers> scores{};
    // Of a night shift, as they were when it began, so that no change of mods ends it early.
    std::vector<RunStop> stops{};

    GG_FIELDS(difficulty, stop, rivals, keeps_level, outcome, ledger, scores, stops)
};

}  // namespace gg
