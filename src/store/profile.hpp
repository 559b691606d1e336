#pragma once

#include <string>
#include <vector>

#include "sim/game.hpp"

// What lasts from one game to the next. It is one file, so all of it changes at once or not at all.
namespace gg::store {

// One finished game of the endless mode.
struct Score {
    std::int64_t score = 0;
    std::int32_t ticks = 0;
    std::int32_t players = 1;
    std::string difficulty{};
    std::uint64_t seed = 0;

    GG_FIELDS(score, ticks, players, difficulty, seed)
    bool operator==(const Score&) const = default;
};
inline constexpr std::size_t kMostBestScores = 10;

struct Progress {
    Remainders loot_left{};
    Savings savings{};
    std::vector<Score> best_scores{};  // best first
    std::int64_t runs = 0;             // night shifts played to their end
    std::int64_t wins = 0;

    GG_FIELDS(loot_left, savings, best_scores, runs, wins)
};

// What a menu shows of a game in progress.
struct GameSummary {
    Mode mode = Mode::Level;
    std::string title{};  // of its level: words, or their id in the string table
    std::int32_t night = 1;
    std::int32_t ticks = 0;
    std::int32_t players = 1;

    GG_FIELDS(mode, title, night, ticks, players)
};

struct KeptGame {
    GameSummary summary{};
    std::string save{};  // the bytes of one

    GG_FIELDS(summary, save)
};

struct Profile {
    Progress progress{};
    std::vector<KeptGame> games{};  // at most one for each mode, the latest first

    GG_FIELDS(progress, games)
};

// Loot is only ever taken, so of two counts the smaller is the later.
void add_taken(Remainders& into, const Remainders& left);
void add_score(Progress& into, const Score& score);
// These add what changed from `before` to `after`. So whatever else has changed `into` meanwhile,
// such as another copy of the game, is not undone.
void add_changes(Savings& into, const Savings& before, const Savings& after);
void add_changes(Progress& into, const Progress& before, const Progress& after);

}  // namespace gg::store
