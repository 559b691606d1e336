#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "content/kinds.hpp"
#include "core/geometry.hpp"

namespace gg {

// Counts up through a game and is never used twice, so scripts can follow one thing by it.
using Serial = std::int32_t;
// A place in Scene::players.
using PlayerIndex = std::int32_t;

// What sets one stack apart from others of its item. It stays with the stack wherever that goes.
struct StackData {
    std::int32_t worth = 1;   // multiplies what treasure pays
    std::int32_t rounds = 0;  // in a gun
    std::int32_t spare = 0;   // left over from an early reload, kept for the next

    GG_FIELDS(worth, rounds, spare)
    bool operator==(const StackData&) const = default;
};

struct Stack {
    ItemId item{};
    std::int32_t count = 0;  // 0 in an empty slot
    StackData data{};

    GG_FIELDS(item, count, data)
};

enum class LootMotion {
    Resting,   // on the ground; only the magnet moves it
    Loose,     // in the air or sliding
    Gathered,  // in a player's pile
    Launched,  // flying as a shot
    Recalled,  // dragged by a lodestone
};
inline constexpr Names<5> kLootMotionNames{"resting", "loose", "gathered", "launched", "recalled"};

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
    std::int32_t wait_ticks = 0;         // still inside its chest
    bool landed = true;                  // false until a toss first comes down
    bool put_down = false;               // by a player, so the magnet leaves it
    std::optional<PlayerIndex> shuns{};  // who put it down, until she has stepped away
    Trip trip{};

    GG_FIELDS(id, motion, position, last_position, reach, stack, velocity, z, last_z, vz,
              magnet_speed, wait_ticks, landed, put_down, shuns, trip)
};

}  // namespace gg
