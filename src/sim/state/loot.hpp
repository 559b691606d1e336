#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "content/bounds.hpp"
#include "content/rules/kinds.hpp"
#include "core/geometry.hpp"

namespace gg {

// An entity id. It counts up through a level and is never reused, so scripts can track an entity by
// it.
using Serial = std::int32_t;
// An index into Scene::players.
using PlayerIndex = std::int32_t;

// An index into Scene::wires, on a thing that came from an object with a name or a `when`. Use
// find_wire, which accepts any value.
using WireIndex = std::int32_t;
inline constexpr WireIndex kNoWire = -1;

// The data that distinguishes a stack from others of the same item. It moves with the stack.
struct StackData {
    std::int32_t worth = 1;   // multiplies what treasure pays
    std::int32_t rounds = 0;  // loaded in a gun
    std::int32_t spare = 0;   // rounds left from an early reload, kept for the next one
    GunFinish look = GunFinish::Plain;
    std::int32_t upgrades = 0;
    bool interest_paid = false;   // a ghoul has paid interest on it, which happens only once
    std::int32_t price_gain = 0;  // what kills have added to a grave good's price
    bool from_wallet = false;     // it was drawn into a pile, so taking it back is no gain

    GG_FIELDS(worth, rounds, spare, look, upgrades, interest_paid, price_gain, from_wallet)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(worth, 1, kMaxWorth);
        clamp_range(rounds, 0, kMaxRounds);
        clamp_range(spare, 0, kMaxRounds);
        clamp_range(upgrades, 0, kMaxUpgrades);
        clamp_range(price_gain, 0, kMaxTotal);
    }
    bool operator==(const StackData&) const = default;
};

struct Stack {
    ItemId item{};
    std::int32_t count = 0;  // 0 in an empty slot
    StackData data{};

    GG_FIELDS(item, count, data)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 0, kMaxTotal); }
    bool operator==(const Stack&) const = default;
};

enum class LootMotion {
    Resting,   // on the ground; only the magnet moves it
    Loose,     // in the air or sliding
    Gathered,  // in a player's pile
    Launched,  // flying as a shot
    Recalled,  // dragged by a lodestone
    Swept,     // dragged by an enemy's vacuum or tide
};
inline constexpr Names<6> kLootMotionNames{"resting",  "loose",    "gathered",
                                           "launched", "recalled", "swept"};
constexpr const auto& names_of(LootMotion /*any*/) {
    return kLootMotionNames;
}

// The state of a stack while it flies as a weapon, out from the shovel or back to the lodestone.
struct LootTrip {
    PlayerIndex player = 0;
    std::int32_t ticks = 0;
    Vec2 origin{};        // the start of its current straight run
    bool banked = false;  // it has bounced off a wall
    std::int32_t hits = 0;
    std::array<Serial, kMaxVolleyHits> struck{};  // targets hit so far; each is hit only once
    // What the thrower's tool changes in its flight.
    std::optional<VolleyStyle> style{};
    float damage_factor = 1.0f;
    float range_factor = 1.0f;
    // A ball is one leading stack, which hits for all, and others that are carried along with it.
    std::int32_t ball_pieces = 0;  // above 0 on the leader
    Serial leader = 0;             // not 0 on a stack that is carried

    GG_FIELDS(player, ticks, origin, banked, hits, struck, style, damage_factor, range_factor,
              ball_pieces, leader)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(player);
        clamp_durations(ticks);
        clamp_range(hits, 0, kMaxVolleyHits);
        clamp_range(damage_factor, 0.0f, kMaxNumber);
        clamp_range(range_factor, 0.0f, kMaxFactor);
        clamp_range(ball_pieces, 0, kMaxCount);
    }
};

// The extra state of a gun on the ground.
struct GunSpin {
    float degrees = 0.0f;
    float spin = 0.0f;
    std::int32_t despawn_ticks = 0;  // counts down; 0 for never

    GG_FIELDS(degrees, spin, despawn_ticks)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(spin, -kMaxSavedSpeed, kMaxSavedSpeed);
        clamp_durations(despawn_ticks);
    }
};

// Tracks how much is left of loot that has a save_id. The profile keeps these between games.
struct PersistentPickup {
    std::string save_id{};
    std::optional<std::int32_t> count{};  // none until a player takes some
    bool in_level = false;

    GG_FIELDS(save_id, count, in_level)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 0, kMaxTotal); }
};

// Counts how many of one item have been created and how many used up. audit() checks that the
// difference is still in the scene.
struct Tally {
    std::int64_t made = 0;
    std::int64_t used_up = 0;

    GG_FIELDS(made, used_up)
};

// One stack in the world.
struct Loot {
    Serial id = 0;
    LootMotion motion = LootMotion::Resting;
    Vec2 position{};       // on the ground, ignoring z
    Vec2 last_position{};  // at the previous tick, for interpolation
    float reach = 0.0f;    // how near a player must be to take it
    Stack stack{};
    Vec2 velocity{};
    float z = 0.0f;  // cosmetic height; walls, hits and reach ignore it
    float last_z = 0.0f;
    float vz = 0.0f;
    float magnet_speed = 0.0f;
    std::int32_t wait_ticks = 0;     // the time until it leaves its chest
    std::int32_t eager_ticks = 0;    // while above 0, it flies at the first enemy in sight
    bool landed = true;              // false until tossed loot first lands
    bool placed_by_level = false;    // still where the level put it, reachable or not
    bool cut_off = false;            // a placed wall or pit has put it out of reach
    bool dropped_by_player = false;  // a player dropped it, so the magnet ignores it
    std::optional<PlayerIndex> ignored_player{};      // cannot take it until they have stepped away
    std::optional<Serial> offered_by{};               // the item box that destroys it on closing
    std::optional<std::int32_t> persistent_pickup{};  // an index into Scene::persistent_pickups
    GunSpin gun_spin{};
    LootTrip trip{};
    std::optional<PlayerIndex> owner{};      // if set, it follows this player to each new level
    std::int32_t locked_ticks = 0;           // while above 0, nobody can take, move or eat it
    std::optional<PlayerIndex> thrown_by{};  // on a grave good, the player who carried it
    WireIndex wire = kNoWire;

    GG_FIELDS(id, motion, position, last_position, reach, stack, velocity, z, last_z, vz,
              magnet_speed, wait_ticks, eager_ticks, landed,
              saved_as("as_written", placed_by_level), cut_off,
              saved_as("put_down", dropped_by_player), saved_as("shuns", ignored_player),
              offered_by, saved_as("remainder", persistent_pickup), saved_as("tumble", gun_spin),
              trip, owner, locked_ticks, thrown_by, wire)

    void clamp_to(const Bounds& bounds) {
        clamp_range(stack.count, 1, kMaxTotal);
        clamp_velocities(velocity);
        clamp_durations(wait_ticks, eager_ticks, locked_ticks);
        bounds.clamp_player(ignored_player);
        bounds.clamp_player(owner);
        bounds.clamp_player(thrown_by);
    }

    // Returns true if no shovel, lodestone or enemy is moving it.
    bool is_free() const { return motion == LootMotion::Resting || motion == LootMotion::Loose; }
    bool on_shovel() const {
        return motion == LootMotion::Gathered || motion == LootMotion::Launched;
    }
};

}  // namespace gg
