#pragma once

#include <array>
#include <variant>
#include <vector>

#include "content/things.hpp"
#include "content/tuning.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// What a player does with her bag.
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

// Onto a like stack it merges, as far as there is room; with any other it changes places.
struct MoveSlot {
    PlayerIndex player;
    std::int32_t from;
    std::int32_t to;

    GG_TAGGED("shift", player, from, to)
};
// Into the first empty slot.
struct SplitSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;

    GG_TAGGED("split", player, slot, count)
};

// What she does at a stall, here from any distance. They count from 0, among those of their sort.
struct Choose {
    PlayerIndex player;
    std::int32_t relic;

    GG_TAGGED("choose", player, relic)
};

// Wares, or in the lodge an unlock.
struct Buy {
    PlayerIndex player;
    std::int32_t ware;

    GG_TAGGED("buy", player, ware)
};

// A player leaves a game that goes on for the others. It does nothing unless can_drop_out says
// so, and else gives a PlayerLeft. sim/runs/seats.hpp has the rules, and what a menu needs to ask.
struct DropOut {
    PlayerIndex player;

    GG_TAGGED("drop_out", player)
};

// A person joins, in the seat that seat_for_drop_in gives. It does nothing if there is none, and
// else gives a PlayerJoined. From the same tick on, that seat's place in Input::controls counts.
struct DropIn {
    std::optional<PlayerIndex> seat{};  // the one to come back to; none for the first that is free

    GG_TAGGED("drop_in", seat)
};

// What a script or the sandbox arranges.
struct Teleport {
    PlayerIndex player;
    Vec2 position;

    GG_TAGGED("teleport", player, position)
};

struct Turn {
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
struct Place {
    Thing thing;

    GG_TAGGED("place", thing)
};
struct Toss {
    ItemId item;
    std::int32_t count;
    Vec2 position;
    Vec2 velocity;
    float vz;

    GG_TAGGED("toss", item, count, position, velocity, vz)
};
// Throws up again loot that is lying or loose.
struct Kick {
    ItemId item;
    Handle<Loot> loot;
    Vec2 velocity;
    float vz;

    GG_TAGGED("kick", item, loot, velocity, vz)
};

struct ClearLoot {
    std::optional<Serial> id;  // none for all of it

    GG_TAGGED("clear", id)
};

// From any distance.
struct OpenChest {
    PlayerIndex player;
    Serial id;

    GG_TAGGED("open", player, id)
};
struct TurnKnob {
    Knob knob;
    float value;

    GG_TAGGED("tune", knob, value)
};

// One that is addressed to an absent player, or to a seat that nobody has taken, does nothing.
using Command =
    std::variant<UseSlot, DropFromSlot, MoveSlot, SplitSlot, Teleport, Turn, SetStat, Give, Place,
                 Toss, ClearLoot, OpenChest, TurnKnob, Choose, Buy, Kick, DropOut, DropIn>;

// The only way in which anything outside the rules changes a game. So a game is its seed and
// its list of inputs.
struct Input {
    std::array<Controls, kMostPlayers> controls{};
    std::vector<Command> commands{};  // carried out first, in order
    bool passes_time = true;          // false: only the commands happen

    GG_FIELDS(controls, commands, passes_time)
};

}  // namespace gg
