#pragma once

#include <map>

#include "bot/bot.hpp"
#include "content/asset_paths.hpp"
#include "session/game_listener.hpp"

// Plays one game with bots and records its results.
namespace gg::cli {

// The settings shared by every game of a sweep. Only the seed varies.
struct SweepConfig {
    AssetPaths assets{};
    Rules rules{};
    Setup setup{};
    std::filesystem::path level{};  // the first map, unless the mode's own levels are played
    bot::Skill skill = bot::Skill::Expert;
    bot::Habit habit = bot::Habit::Usual;
    std::vector<ItemId> gifts{};
    bool audit_enabled = false;
};

// The results of one level of a run.
struct LevelRecord {
    std::int32_t ticks = 0;
    std::int32_t boss_ticks = 0;  // ticks during which a boss was alive
    std::int64_t hurt = 0;
    std::int64_t gold = 0;  // carried at the end of the level
    std::int64_t spent = 0;
    std::int64_t on_sale = 0;  // the total price of all wares
    std::int32_t chests = 0;
    std::int32_t kills = 0;
    std::int32_t clips = 0;  // carried at the end of the level
    bool survived = false;
    std::int64_t gained = 0;
    std::int64_t earned = 0;  // by kills
    std::int32_t loot_kills = 0;
    std::vector<std::int32_t> volleys{};  // the pieces in each swing that launched any
};

// A relic or a gun obtained at a stall.
struct ItemPick {
    ItemId item{};
    std::size_t level_index = 0;
};

struct JobRecord {
    JobId job{};
    std::size_t level_index = 0;
    bool done = false;
};

struct DeathRecord {
    std::string cause{};
    Vec2 position{};
    std::string map{};  // the Level::file of the map that it happened in
};

struct RunRecord {
    std::uint64_t seed = 1;
    bool won = false;
    std::string stuck_reason{};  // where and how the run got stuck, if it did
    std::string audit_error{};   // the first error that the audit found
    std::int32_t ticks = 0;
    std::int32_t no_ammo_ticks = 0;  // ticks during which a player had nothing to fire
    std::int64_t banked = 0;
    std::size_t peak_enemies = 0;
    std::vector<LevelRecord> levels{};
    std::vector<ItemPick> picks{};
    std::vector<DeathRecord> deaths{};
    std::vector<ItemId> relics{};  // those held at the end
    std::vector<JobRecord> jobs{};
    std::vector<EnemyKindId> bosses{};
    std::int32_t tombs = 0;     // how many were opened
    bool lost_to_boss = false;  // it was lost while a boss was alive
    std::string loss_cause{};   // empty unless the run was lost
};

// Caches, by path, the levels that are the same for every seed. It is not thread-safe.
using LevelCache = std::map<std::filesystem::path, std::shared_ptr<LevelContext>>;

// `listener`, if given, hears the whole game.
RunRecord play_run(const SweepConfig& config, std::uint64_t seed, LevelCache& cache,
                   GameListener* listener = nullptr);

}  // namespace gg::cli
