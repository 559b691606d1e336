#pragma once

#include <string>
#include <vector>

#include "content/rules/run/achievement.hpp"
#include "sim/game.hpp"

// The profile is the data that persists between games. It is a single file, so it is updated
// atomically.
namespace gg::persistence {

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
// Each difficulty has a high-score table of this length, and a second one for games with mods.
inline constexpr std::size_t kMaxBestScores = 10;
// The upper limit of a profile's counters. It is low enough that adding a few cannot overflow.
inline constexpr std::int64_t kMaxProfileCounter = std::int64_t{1} << 60;

// How much of one online run a profile has been credited with. A run may be joined again, or hosted
// again from an earlier save, and nothing in it may count twice.
struct OnlineCredit {
    std::int32_t tick = 0;
    std::int64_t banked = 0;
    bool has_ended = false;
    bool has_won = false;

    GG_FIELDS(tick, banked, has_ended, has_won)
    bool operator==(const OnlineCredit&) const = default;
};

struct Progress {
    PickupCounts loot_left{};
    Savings savings{};
    std::vector<Score> best_scores{};  // best first
    std::int64_t runs = 0;             // night shifts played to their end
    std::int64_t wins = 0;
    std::int32_t highest_writ = 0;  // the highest that may be chosen
    Records records{};
    std::map<std::string, OnlineCredit> online_runs{};  // by the run's id

    GG_FIELDS(loot_left, savings, best_scores, runs, wins, highest_writ, records, online_runs)
    bool operator==(const Progress&) const = default;
};

// Identifies the campaign of a saved game, even while its mod is off.
struct SavedCampaign {
    std::string id{};
    std::string name{};  // display text
    std::string mod{};   // the id in its mod's mod.xml; empty if there is none

    GG_FIELDS(id, name, mod)
    bool operator==(const SavedCampaign&) const = default;

    // Two mods may use one id for different campaigns. A mod may also gain a mod.xml later.
    bool is_same_as(const SavedCampaign& other) const {
        return id == other.id && (mod == other.mod || mod.empty() || other.mod.empty());
    }
};

// What the achievements need to remember of a game in progress.
struct RunLog {
    bool counts = true;     // false once the game can earn nothing
    bool is_whole = false;  // the statistics go back to the start of the game
    Stats run{};
    Stats level{};
    IdList earned{};

    GG_FIELDS(counts, is_whole, run, level, earned)
    bool operator==(const RunLog&) const = default;
};

// What the profile knows of a game in progress without loading it.
struct GameSummary {
    Mode mode = Mode::Level;
    std::string title{};  // the level's title, as text or as a string-table id
    std::int32_t night = 1;
    std::int32_t ticks = 0;
    std::int32_t players = 1;
    bool keeps_seed = false;  // the seed is chosen or daily, so a restart reuses it

    // A game gets a new id each time it is started or continued. Only one process ever writes under
    // an id, so a higher revision is always newer.
    std::string id{};
    std::int64_t revision = 0;
    std::int64_t saved_at = 0;  // milliseconds since 1970; only used to sort menus

    SavedCampaign campaign{};  // empty in any other mode
    RunLog log{};
    std::string online_run{};  // the id that every machine knows the run by; empty if it is offline

    GG_FIELDS(mode, title, night, ticks, players, keeps_seed, id, revision, saved_at, campaign, log,
              online_run)
    bool operator==(const GameSummary&) const = default;
};

struct SavedGame {
    GameSummary summary{};
    std::string save{};        // the output of encode_save
    std::string checkpoint{};  // likewise; empty if there is none, or if it is `save` itself

    GG_FIELDS(summary, save, checkpoint)
    bool operator==(const SavedGame&) const = default;
};

// Maps a game's id to its last revision that was finished, continued or replaced.
using RetiredGames = std::map<std::string, std::int64_t>;

// The total that one process has added to the profile's counters.
struct Contribution {
    std::int64_t revision = 0;
    std::int64_t bank = 0;
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    StatTotals stats{};

    GG_FIELDS(revision, bank, runs, wins, stats)
    bool operator==(const Contribution&) const = default;
};

struct Profile {
    Progress progress{};
    std::vector<SavedGame> games{};  // newest first

    // These let two copies of a profile be merged. See profile_merge.hpp.
    RetiredGames retired{};
    std::map<std::string, Contribution> contributions{};

    GG_FIELDS(progress, games, retired, contributions)
    bool operator==(const Profile&) const = default;
};

// Keeps the smaller count of each pickup. Loot is only ever taken, so the smaller count is the
// newer one.
void merge_loot_left(PickupCounts& into, const PickupCounts& loot_left);
void add_score(Progress& into, const Score& score);
// Merges all that is not a counter: sets, bests and the last run.
void merge_uncounted(Progress& into, const Progress& other);
// These apply the difference between `before` and `after` to `into`. Other changes to `into`, such
// as those from another instance of the game, are preserved.
void add_changes(Savings& into, const Savings& before, const Savings& after);
void add_changes(Progress& into, const Progress& before, const Progress& after);

}  // namespace gg::persistence
