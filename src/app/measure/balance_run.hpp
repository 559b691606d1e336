#pragma once

#include <map>

#include "bot/bot.hpp"
#include "content/library.hpp"

// One game played by bots, and what is noted of it.
namespace gg::app {

// How every game of a sweep is set up, but for its seed.
struct Trial {
    Library library{};
    Rules rules{};
    Setup setup{};
    std::filesystem::path level{};  // if the setup names one
    bot::Skill skill = bot::Skill::Expert;
    bot::Habit habit = bot::Habit::Usual;
    std::vector<ItemId> gifts{};
    bool audits = false;
};

// One level of a run.
struct Leg {
    std::int32_t ticks = 0;
    std::int32_t boss_ticks = 0;  // while a boss lived
    std::int64_t hurt = 0;
    std::int64_t gold = 0;  // carried at its end
    std::int64_t spent = 0;
    std::int64_t on_sale = 0;  // the price of all the wares together
    std::int32_t chests = 0;
    std::int32_t kills = 0;
    std::int32_t clips = 0;  // carried at its end
    bool survived = false;
};

// A relic or a gun that was got at a stall.
struct Pick {
    ItemId item{};
    std::size_t leg = 0;
};

struct Death {
    std::string cause{};
    Vec2 position{};
};

struct RunRecord {
    std::uint64_t seed = 1;
    bool won = false;
    std::string stall{};  // where and how it stalled, if it did
    std::string fault{};  // the first that the audit found
    std::int32_t ticks = 0;
    std::int32_t dry_ticks = 0;  // during which someone had nothing to fire
    std::int64_t banked = 0;
    std::size_t most_enemies = 0;
    std::vector<Leg> legs{};
    std::vector<Pick> picks{};
    std::vector<Death> deaths{};
    std::string ending{};  // what lost it
};

// The stages of levels that are the same for every seed, by path. One thread's at a time.
using StageShelf = std::map<std::filesystem::path, std::shared_ptr<Stage>>;

RunRecord play_run(const Trial& trial, std::uint64_t seed, StageShelf& shelf);

}  // namespace gg::app
