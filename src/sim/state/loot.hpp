#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "content/kinds.hpp"
#include "core/geometry.hpp"

namespace gg {

// Counts up through a level and is never used twice, so scripts can follow one thing by it.
using Serial = std::int32_t;
// A place in Scene::players.
using PlayerIndex = std::int32_t;

// What sets one stack apart from others of its item. It stays with the stack wherever that goes.
struct StackData {
    std::int32_t worth = 1;   // multiplies what treasure pays
    std::int32_t rounds = 0;  // in a gun
    std::int32_t spare = 0;   // left over from an early reload, kept for the next
    Look look = Look::Plain;
    std::int32_t upgrades = 0;
    bool interest_paid = false;  // by a ghoul, which pays it only once

    GG_FIELDS(worth, rounds, spare, look, upgrades, interest_paid)
    bool operator==(const StackData&) const = default;
};

struct Stack {
    ItemId item{};
    std::int32_t count = 0;  // 0 in an empty slot
    StackData data{};

    GG_FIELDS(item, count, data)
    bool operator==(const Stack&) const = default;
};

enum class LootMotion {
    Resting,   // on the ground; only the magnet moves it
    Loose,     // in the air or sliding
    Gathered,  // in a player's pile
    Launched,  // flying as a shot
    Recalled,  // dragged by a lodestone
    Swept,     // by an enemy's vacuum or tide
};
inline constexpr Names<6> kLootMotionNames{"resting",  "loose",    "gathered",
                                           "launched", "recalled", "swept"};
constexpr const auto& names_of(LootMotion /*any*/) {
    return kLootMotionNames;
}

// One trip of a stack as a weapon, out from the shovel or back to the lodestone.
struct Trip {
    PlayerIndex player = 0;
    std::int32_t ticks = 0;
    Vec2 origin{};        // where it last set out in a straight line
    bool banked = false;  // it has come off a wall
    std::int32_t hits = 0;
    std::array<Serial, kMostVolleyHits> struck{};  // each is hurt only once

    GG_FIELDS(player, ticks, origin, banked, hits, struck)
};

// What a gun on the ground has that other loot has not.
struct Tumble {
    float degrees = 0.0f;
    float spin = 0.0f;
    std::int32_t despawn_ticks = 0;  // counts down; 0 for never

    GG_FIELDS(degrees, spin, despawn_ticks)
};

// What is left of loot with a save_id. The profile keeps these from one game to the next.
struct Remainder {
    std::string save_id{};
    std::optional<std::int32_t> count{};  // none while it is untouched
    bool in_level = false;

    GG_FIELDS(save_id, count, in_level)
};

// How many of one item have come into the game, and how many have left it. All the rest must be
// somewhere, which is what audit() checks.
struct Tally {
    std::int64_t made = 0;
    std::int64_t used_up = 0;

    GG_FIELDS(made, used_up)
};

// One stack in the world.
struct Loot {
    Serial id = 0;
    LootMotion motion = LootMotion::Resting;
    Vec2 position{};       // the ground under it
    Vec2 last_position{};  // a tick ago, for drawing between ticks
    float reach = 0.0f;    // how near a player must be to take it
    Stack stack{};
    Vec2 velocity{};
    float z = 0.0f;  // cosmetic: walls, hits and reach see a flat world
    float last_z = 0.0f;
    float vz = 0.0f;
    float magnet_speed = 0.0f;
    std::int32_t wait_ticks = 0;   // still inside its chest
    std::int32_t eager_ticks = 0;  // while these last it flies at the first enemy that it sees
    bool landed = true;            // false until a toss first comes down
    bool as_written = false;       // it lies where the level put it, in reach or not
    bool put_down = false;         // by a player, so the magnet leaves it
    std::optional<PlayerIndex> shuns{};       // who put it down, until she has stepped away
    std::optional<Serial> offered_by{};       // the item box that will close on it
    std::optional<std::int32_t> remainder{};  // its place in Scene::remainders, if it has a save_id
    Tumble tumble{};
    Trip trip{};
    std::optional<PlayerIndex> owner{};  // see lay_at_feet

    GG_FIELDS(id, motion, position, last_position, reach, stack, velocity, z, last_z, vz,
              magnet_speed, wait_ticks, eager_ticks, landed, as_written, put_down, shuns,
              offered_by, remainder, tumble, trip, owner)

    // No shovel, lodestone or enemy is moving it.
    bool is_free() const { return motion == LootMotion::Resting || motion == LootMotion::Loose; }
    bool on_shovel() const {
        return motion == LootMotion::Gathered || motion == LootMotion::Launched;
    }
};

}  // namespace gg
