#pragma once

#include "content/bounds.hpp"
#include "content/rules/modes.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Totals over the levels that a run has finished.
struct RunTotals {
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

// The copy of a Stop that is saved with a run.
struct RunStop {
    std::string level{};
    std::int32_t night = 1;
    float danger = 0.0f;
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float prices = 1.0f;
    bool banks = false;
    float bounty = 1.0f;
    float crowd = 1.0f;
    float quota = 1.0f;
    float prizes = 1.0f;
    bool jobs = false;
    bool tombs = false;
    bool is_tutorial = false;
    std::int32_t min_enemies = 0;

    GG_FIELDS(level, night, danger, enemy_hp, enemy_damage, prices, banks, bounty, crowd, quota,
              prizes, jobs, tombs, is_tutorial, min_enemies)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(night, 1, kMaxCount);
        for (float* const factor :
             {&danger, &enemy_hp, &enemy_damage, &prices, &bounty, &quota, &prizes})
            clamp_range(*factor, 0.0f, kMaxFactor);
        clamp_range(min_enemies, 0, kMaxMinEnemies);
        clamp_range(crowd, 1.0f, kMaxCrowd);
    }
};

// A linked map that the players have been in.
struct VisitedMap {
    std::string map{};             // its map_key
    std::optional<Scene> scene{};  // as they left it, with no players; unset while they are in it
    std::int32_t players = 1;      // how many its enemies and quota were scaled for

    GG_FIELDS(map, scene, players)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(players, 1, kMaxPlayers); }
};

// State that lasts from one level to the next, apart from what the players carry.
struct Run {
    std::string difficulty{};
    std::int32_t stop = 0;     // the night shift's stop or the arena's round, from 0
    std::int32_t rivals = 0;   // the number of arena bots, which have the last seats
    bool keeps_level = false;  // every round uses the level that the user chose
    Outcome outcome = Outcome::Playing;
    RunTotals totals{};
    std::array<ArenaScore, kMaxPlayers> scores{};
    // The night shift's stops, copied when it began, so that a change of mods cannot end it early.
    std::vector<RunStop> stops{};
    std::string campaign{};  // its id, if this run is one
    std::int32_t writ = 0;
    std::vector<JobId> jobs_taken{};

    GG_FIELDS(difficulty, stop, rivals, keeps_level, outcome, saved_as("ledger", totals), scores,
              stops, campaign, writ, jobs_taken)

    void clamp_to(const Bounds& bounds) {
        clamp_range(stop, 0, kMaxCount);
        clamp_range(writ, 0, kMaxDefinitions);
        clamp_range(rivals, 0, bounds.last_player);
    }
};

}  // namespace gg
