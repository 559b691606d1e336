#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/bounds.hpp"
#include "core/fields.hpp"
#include "sim/state/cause.hpp"

// Definitions are stored here by id, so that a missing mod loses none.
namespace gg {

// How the last night shift ended.
struct LastRun {
    std::int64_t number = 1;  // each run's is one more than that of the run before it
    bool won = false;
    std::int32_t night = 1;
    std::optional<Cause> cause{};  // none after a win, or if dawn ended it
    std::string killer{};          // the plain kind, if it was an elite
    std::string job{};
    bool was_cursed = false;
    std::int64_t banked = 0;
    std::int64_t gold_lost = 0;
    std::int32_t grave_gold = 0;  // what the player's grave still holds

    GG_FIELDS(number, won, night, cause, killer, job, was_cursed, banked, gold_lost, grave_gold)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(grave_gold, 0, kMaxCount); }
    bool operator==(const LastRun&) const = default;
};

using IdList = std::vector<std::string>;

inline bool contains_id(const IdList& ids, std::string_view id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

// What the profile keeps from one night shift to the next, and a game needs to know.
struct Savings {
    std::int64_t bank = 0;
    IdList unlocked{};  // the unlocks bought and the instalments paid
    bool tutorial_done = false;
    IdList achievements{};
    IdList finds{};         // the relics and grave goods that a player has held
    IdList exempt_items{};  // achievements do not lock these in a profile older than they are
    std::optional<LastRun> last_run{};

    GG_FIELDS(bank, unlocked, tutorial_done, achievements, finds, exempt_items, last_run)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(bank, 0, kMaxSavedInt64); }
    bool operator==(const Savings&) const = default;
};

}  // namespace gg
