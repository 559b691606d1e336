#pragma once

#include <string>

#include "content/bounds.hpp"
#include "content/level/level_object.hpp"
#include "sim/state/job.hpp"
#include "sim/state/loot.hpp"

// The state of a scene's props: chests, barrels, hazards, lights and the like.
namespace gg {

enum class ChestState { Closed, Open, Cooldown };
inline constexpr Names<3> kChestStateNames{"closed", "open", "cooldown"};
constexpr const auto& names_of(ChestState /*any*/) {
    return kChestStateNames;
}

// A chest, or an item box.
struct Chest {
    Serial id = 0;
    Vec2 position{};
    LootTableId table{};
    std::int32_t rolls = 0;
    std::optional<ItemBoxTimers> box{};
    std::optional<Refill> refill{};
    ChestState state = ChestState::Closed;
    std::int32_t changed_at = 0;  // the tick on which `state` last changed
    std::int32_t times_opened = 0;
    WireIndex wire = kNoWire;

    GG_FIELDS(id, position, table, rolls, box, refill, state, changed_at, times_opened, wire)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(rolls, 0, kMaxRolls);
        clamp_timestamps(changed_at);
    }
};

enum class GraveState { Intact, Open, Filled };
inline constexpr Names<3> kGraveStateNames{"intact", "open", "filled"};
constexpr const auto& names_of(GraveState /*any*/) {
    return kGraveStateNames;
}

struct Grave {
    Serial id = 0;
    Vec2 position{};
    GraveDef def{};
    GraveState state = GraveState::Intact;
    std::int32_t dug_ticks = 0;
    std::optional<Serial> climber{};  // its occupant, until that has climbed out
    WireIndex wire = kNoWire;

    GG_FIELDS(id, position, def, state, dug_ticks, climber, wire)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(dug_ticks); }
};

struct CratePoint {
    Vec2 position{};
    std::optional<Serial> crate{};
    std::int32_t return_ticks = 0;  // counts down to its crate's return
    bool underfoot = false;  // the crate appeared under a player, who must step off and on again
    std::int32_t times_taken = 0;
    WireIndex wire = kNoWire;

    GG_FIELDS(position, crate, return_ticks, underfoot, times_taken, wire)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(return_ticks); }
};

struct Barrel {
    Serial id = 0;
    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};
    std::int32_t hp = 0;
    std::int32_t fuse_ticks = 0;  // counts up once hp is 0
    std::optional<PlayerIndex> last_hit_by{};
    WireIndex wire = kNoWire;

    GG_FIELDS(id, position, last_position, velocity, hp, fuse_ticks,
              saved_as("blamed", last_hit_by), wire)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        clamp_velocities(velocity);
        clamp_durations(fuse_ticks);
        bounds.clamp_player(last_hit_by);
    }
};

struct Hazard {
    Serial id = 0;
    HazardKindId kind{};
    Box area{};
    std::int32_t starts_at = 0;  // the tick on which its rest, warn and strike cycle starts
    WireIndex wire = kNoWire;
    bool enabled = true;           // false while its `when` does not hold
    std::int32_t delay_ticks = 0;  // from being enabled until its cycle starts

    GG_FIELDS(id, kind, area, starts_at, wire, enabled, delay_ticks)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_timestamps(starts_at);
        clamp_durations(delay_ticks);
    }
};

// A puddle of oil.
struct Slick {
    Serial id = 0;
    Vec2 position{};
    std::optional<std::int32_t> dries_at{};  // the tick on which it dries up
    std::optional<std::int32_t> lit_at{};
    // Set if a player spilt it already burning. Such a slick is not slippery, and burns only that
    // player's enemies.
    std::optional<PlayerIndex> owner{};
    WireIndex wire = kNoWire;

    GG_FIELDS(id, position, dries_at, lit_at, owner, wire)

    void clamp_to(const Bounds& bounds) {
        clamp_timestamps(dries_at, lit_at);
        bounds.clamp_player(owner);
    }
};

struct Breakable {
    Serial id = 0;
    Vec2 position{};
    LootTableId table{};
    std::int32_t rolls = 0;
    std::int32_t hp = 0;
    std::optional<std::int32_t> loot_stream{};  // the number of its random stream
    WireIndex wire = kNoWire;
    std::optional<Box> solid{};  // the wall that it is until it breaks
    std::string look{};          // only if it is solid
    std::int32_t max_hp = 0;

    GG_FIELDS(id, position, table, rolls, hp, saved_as("haul", loot_stream), wire, solid, look,
              max_hp)

    // It stands proud of the wall, so that a shot hits it before the wall stops the shot.
    Box solid_hurt_box() const { return inflated(*solid, 4.0f); }

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(rolls, 0, kMaxRolls); }
};

struct Spawner {
    Vec2 position{};
    SpawnerDef def{};
    float waited_ticks = 0.0f;  // danger makes these pass faster
    std::int32_t owed = 0;      // enemies that a chest summoned and that have yet to spawn
    WireIndex wire = kNoWire;
    bool enabled = true;  // false while its `when` does not hold

    GG_FIELDS(position, saved_as("plan", def), waited_ticks, owed, wire, enabled)
};

struct Exit {
    Vec2 position{};
    Box area{};
    std::string look{};
    WireIndex wire = kNoWire;
    bool enabled = true;  // false while its `when` does not hold
    std::string to{};     // the map_key of the map that it leads to; empty if it ends the level
    std::string at{};
    bool needs_quota = true;
    std::optional<std::int32_t> opened_at{};  // the tick on which it opened, while it is open
    bool underfoot = false;  // the players arrived on it, and must step off before it works

    GG_FIELDS(position, area, look, wire, enabled, to, at, needs_quota, opened_at, underfoot)

    void clamp_to(const Bounds& /*bounds*/) { clamp_timestamps(opened_at); }
};

struct SurfaceArea {
    Outline outline{};
    std::string surface{};

    GG_FIELDS(outline, surface)
};

struct Light {
    Vec2 position{};
    LightDef def{};
    WireIndex wire = kNoWire;
    bool enabled = true;  // false while its `when` does not hold

    GG_FIELDS(position, saved_as("plan", def), wire, enabled)
};

struct Fog {
    Box area{};
    float power = 1.0f;

    GG_FIELDS(area, power)
};

struct Sign {
    Vec2 position{};
    std::string text{};
    std::string control{};

    GG_FIELDS(position, text, control)
};

struct Stall {
    Vec2 position{};
    StallKind offers = StallKind::Wares;
    std::optional<ItemId> item{};
    std::int32_t count = 0;
    std::int32_t price = 0;
    std::string unlock{};  // the id of the unlock on offer
    WireIndex wire = kNoWire;
    std::optional<JobOffer> job{};

    GG_FIELDS(position, offers, item, count, price, unlock, wire, job)

    // A reroll has a price, but no item.
    bool is_stocked() const { return item || job || (offers == StallKind::Reroll && price > 0); }
    void clear() { *this = {.position = position, .offers = offers, .wire = wire}; }

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(price, 0, kMaxTotal);
        clamp_range(count, item ? 1 : 0, item ? kMaxCount : kMaxTotal);
    }
};

}  // namespace gg
