#pragma once

#include <cstdint>
#include <optional>

#include "content/bounds.hpp"
#include "content/ids.hpp"
#include "core/fields.hpp"
#include "sim/state/loot.hpp"

// The state of a night's job, its tombs and the curses that they gave.
namespace gg {

// What a job or a tomb gives: `count` of an item, or `count` gold if there is no item.
struct Prize {
    std::optional<ItemId> item{};
    std::int32_t count = 1;

    GG_FIELDS(item, count)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 1, item ? kMaxCount : kMaxTotal); }
};

struct JobOffer {
    JobId job{};
    Prize prize{};

    GG_FIELDS(job, prize)
};

struct Coffin {
    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};
    PlayerIndex moved_by = 0;
    std::int32_t gold = 0;        // what is still inside
    std::int32_t loose_gold = 0;  // shaken out on this tick, and not yet dropped as loot
    bool delivered = false;

    GG_FIELDS(position, last_position, velocity, moved_by, gold, loose_gold, delivered)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        bounds.clamp_player(moved_by);
        clamp_velocities(velocity);
        clamp_range(gold, 0, kMaxTotal);
        clamp_range(loose_gold, 0, kMaxTotal);
    }
};

enum class JobStatus { Active, Done, Failed };
inline constexpr Names<3> kJobStatusNames{"active", "done", "failed"};
constexpr const auto& names_of(JobStatus /*any*/) {
    return kJobStatusNames;
}

struct ActiveJob {
    JobOffer offer{};
    JobStatus status = JobStatus::Active;
    std::optional<Coffin> coffin{};
    std::int32_t alarm_ticks = 0;  // counts up while an enemy is awake on a stealth job

    GG_FIELDS(offer, status, coffin, alarm_ticks)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(alarm_ticks); }
};

// An opening tomb gives its prize and its curse later in the tick.
enum class TombState { Sealed, Opening, Open };
inline constexpr Names<3> kTombStateNames{"sealed", "opening", "open"};
constexpr const auto& names_of(TombState /*any*/) {
    return kTombStateNames;
}

struct Tomb {
    Serial id = 0;
    Vec2 position{};
    Prize prize{};
    CurseId curse{};
    TombState state = TombState::Sealed;
    std::int32_t changed_at = 0;  // the tick on which it appeared or was opened
    PlayerIndex opened_by = 0;

    GG_FIELDS(id, position, prize, curse, state, changed_at, opened_by)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        bounds.clamp_player(opened_by);
        clamp_timestamps(changed_at);
    }
};

struct ActiveCurse {
    CurseId curse{};
    std::int32_t levels_left = 0;  // the levels with enemies that it lasts for, after this one

    GG_FIELDS(curse, levels_left)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(levels_left, 0, kMaxCount); }
};

}  // namespace gg
