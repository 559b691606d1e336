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
    bool with_mods = false;

    GG_FIELDS(score, ticks, players, difficulty, seed, with_mods)
    bool operator==(const Score&) const = default;
};
// Each difficulty has a table of this length, and another for games with mods.
inline constexpr std::size_t kMostBestScores = 10;
// No counter of a profile is larger, so that sums of a few cannot overflow.
inline constexpr std::int64_t kLargestCounter = std::int64_t{1} << 60;

struct Progress {
    Remainders loot_left{};
    Savings savings{};
    std::vector<Score> best_scores{};  // best first
    std::int64_t runs = 0;             // night shifts played to their end
    std::int64_t wins = 0;

    GG_FIELDS(loot_left, savings, best_scores, runs, wins)
    bool operator==(const Progress&) const = default;
};

// What a menu shows of a game in progress.
struct GameSummary {
    Mode mode = Mode::Level;
    std::string title{};  // of its level: words, or their id in the string table
    std::int32_t night = 1;
    std::int32_t ticks = 0;
    std::int32_t players = 1;
    bool keeps_seed = false;  // the seed is chosen or daily, so starting again uses it too

    // A game gets a new id each time that it is started or continued. So only one copy of the
    // program ever writes under an id, and of two revisions the higher is always the later.
    std::string id{};
    std::int64_t revision = 0;
    std::int64_t saved_at = 0;  // in milliseconds since 1970; it only orders the menus

    GG_FIELDS(mode, title, night, ticks, players, keeps_seed, id, revision, saved_at)
    bool operator==(const GameSummary&) const = default;
};

struct KeptGame {
    GameSummary summary{};
    std::string save{};  // the bytes of one

    GG_FIELDS(summary, save)
    bool operator==(const KeptGame&) const = default;
};

// For each game's id, the last revision that has been finished, continued or replaced.
using RetiredGames = std::map<std::string, std::int64_t>;

// All that one run of the program has added to the counters.
struct Contribution {
    std::int64_t revision = 0;
    std::int64_t bank = 0;
    std::int64_t runs = 0;
    std::int64_t wins = 0;

    GG_FIELDS(revision, bank, runs, wins)
    bool operator==(const Contribution&) const = default;
};

struct Profile {
    Progress progress{};
    std::vector<KeptGame> games{};  // the latest first

    // These let two copies of a profile be merged. See profile_merge.hpp.
    RetiredGames retired{};
    std::map<std::string, Contribution> contributions{};

    GG_FIELDS(progress, games, retired, contributions)
    bool operator==(const Profile&) const = default;
};

// Loot is only ever taken, so of two counts the smaller is the later.
void add_taken(Remainders& into, const Remainders& left);
void add_score(Progress& into, const Score& score);
// These add what changed from `before` to `after`. So whatever else has changed `into` meanwhile,
// such as another copy of the game, is not undone.
void add_changes(Savings& into, const Savings& before, const Savings& after);
void add_changes(Progress& into, const Progress& before, const Progress& after);

}  // namespace gg::store
