#pragma once

#include <array>
#include <variant>
#include <vector>

#include "content/level/level_object.hpp"
#include "content/rules/tuning.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Bag commands.

struct UseSlot {
    PlayerIndex player;
    std::int32_t slot;

    GG_TAGGED("use", player, slot)
};
struct DropFromSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;

    GG_TAGGED("drop", player, slot, count)
};

// Merges into a matching stack as far as there is room, and swaps with any other stack.
struct MoveSlot {
    PlayerIndex player;
    std::int32_t from;
    std::int32_t to;

    GG_TAGGED("shift", player, from, to)
};
// Moves `count` items into the first empty slot.
struct SplitSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;

    GG_TAGGED("split", player, slot, count)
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

// A player leaves, and the game continues for the others. It emits PlayerLeft, or does nothing if
// can_drop_out is false. sim/runs/seats.hpp has the rules, and the queries that menus need.
struct DropOut {
    PlayerIndex player;

    GG_TAGGED("drop_out", player)
};

// A human joins in the seat that seat_for_drop_in returns. It emits PlayerJoined, or does nothing
// if there is no such seat. The seat's entry in Input::controls applies from the same tick.
struct DropIn {
    std::optional<PlayerIndex> seat{};  // the seat to return to; none for the first free seat

    GG_TAGGED("drop_in", seat)
};

// Commands with which a script or the sandbox sets up a scene.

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
};
struct Give {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;

    GG_TAGGED("give", player, item, count)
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
};
// Throws resting or loose loot back into the air.
struct KickLoot {
    ItemId item;
    Handle<Loot> loot;
    Vec2 velocity;
    float vz;

    GG_TAGGED("kick", item, loot, velocity, vz)
};

struct ClearLoot {
    std::optional<Serial> id;  // none clears all loot

    GG_TAGGED("clear", id)
};

// Opens a chest at any distance.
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

// A command for an absent player, or for a seat that nobody has taken, does nothing.
using Command = std::variant<UseSlot, DropFromSlot, MoveSlot, SplitSlot, Teleport, TurnPlayer,
                             SetStat, Give, PlaceObject, TossLoot, ClearLoot, OpenChest, SetKnob,
                             ChooseRelic, BuyWare, KickLoot, DropOut, DropIn>;

// The input for one tick. Nothing outside the rules can change a game in any other way, so the seed
// and the list of inputs determine a game.
struct Input {
    std::array<Controls, kMaxPlayers> controls{};
    std::vector<Command> commands{};  // executed first, in order
    bool passes_time = true;          // if false, only the commands run

    GG_FIELDS(controls, commands, passes_time)
};

}  // namespace gg
