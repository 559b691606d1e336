#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "content/bounds.hpp"
#include "content/level/level_object.hpp"
#include "sim/state/scene.hpp"

namespace gg {

struct Teleport {
    PlayerIndex player;
    Vec2 position;

    GG_TAGGED("teleport", player, position)
};

struct TurnPlayer {
    PlayerIndex player;
    Vec2 toward;

    GG_TAGGED("turn", player, toward)
};

enum class Stat { Hp, Shield, Fuel, Coins, Slots };
inline constexpr Names<5> kStatNames{"hp", "shield", "fuel", "coins", "slots"};
constexpr const auto& names_of(Stat /*any*/) {
    return kStatNames;
}

struct SetStat {
    PlayerIndex player;
    Stat stat;
    std::int32_t value;

    GG_TAGGED("set", player, stat, value)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(value, 0, kMaxTotal); }
};
struct Give {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;

    GG_TAGGED("give", player, item, count)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 1, kMaxTotal); }
};
struct PlaceObject {
    LevelObject thing;

    GG_TAGGED("place", thing)
};
struct TossLoot {
    ItemId item;
    std::int32_t count;
    Vec2 position;
    Vec2 velocity;
    float vz;

    GG_TAGGED("toss", item, count, position, velocity, vz)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(count, 1, kMaxCount);
        clamp_velocities(velocity);
    }
};
// Throws resting or loose loot back into the air.
struct KickLoot {
    ItemId item;
    Handle<Loot> loot;
    Vec2 velocity;
    float vz;

    GG_TAGGED("kick", item, loot, velocity, vz)

    void clamp_to(const Bounds& /*bounds*/) { clamp_velocities(velocity); }
};

struct ClearLoot {
    std::optional<Serial> id;  // none clears all loot

    GG_TAGGED("clear", id)
};

// Removes the walls that were placed over this point.
struct RemoveWall {
    Vec2 position;

    GG_TAGGED("remove_wall", position)
};

// Opens a chest or a tomb at any distance.
struct OpenChest {
    PlayerIndex player;
    Serial id;

    GG_TAGGED("open", player, id)
};
struct SetKnob {
    Knob knob;
    float value;

    GG_TAGGED("tune", knob, value)
};

// Takes a free relic from a stall, at any distance. `relic` counts from 0 among the relic stalls.
struct ChooseRelic {
    PlayerIndex player;
    std::int32_t relic;

    GG_TAGGED("choose", player, relic)
};

// Buys wares, or an unlock in the lodge, at any distance. `ware` counts from 0 among the stalls
// that do not offer a free relic.
struct BuyWare {
    PlayerIndex player;
    std::int32_t ware;

    GG_TAGGED("buy", player, ware)
};

// Takes a job, at any distance. `job` counts from 0 among the stalls that offer one.
struct ChooseJob {
    PlayerIndex player;
    std::int32_t job;
    GG_TAGGED("job", player, job)
};

// Takes any job for the next night, whether or not it is on offer.
struct AssignJob {
    JobId job;
    GG_TAGGED("assign_job", job)
};

// Goes to a linked map at once, as its exit would.
struct GoToMap {
    std::string map;  // a map_key
    std::string start;

    GG_TAGGED("go_to_map", map, start)
};

// What scripts, the sandbox and hot reload use to set up a scene. Each bypasses the rules.
using DebugCommand = std::variant<Teleport, TurnPlayer, SetStat, Give, PlaceObject, TossLoot,
                                  KickLoot, ClearLoot, OpenChest, SetKnob, ChooseRelic, BuyWare,
                                  RemoveWall, GoToMap, ChooseJob, AssignJob>;

}  // namespace gg
