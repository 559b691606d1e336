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
};
struct DropFromSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;
};

// Onto a like stack it merges, as far as there is room; with any other it changes places.
struct MoveSlot {
    PlayerIndex player;
    std::int32_t from;
    std::int32_t to;
};
// Into the first empty slot.
struct SplitSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;
};

// What a script or the sandbox arranges.
struct Teleport {
    PlayerIndex player;
    Vec2 position;
};

struct Turn {
    PlayerIndex player;
    Vec2 toward;
};

enum class Stat { Hp, Shield, Fuel, Coins, Slots };
inline constexpr Names<5> kStatNames{"hp", "shield", "fuel", "coins", "slots"};

struct SetStat {
    PlayerIndex player;
    Stat stat;
    std::int32_t value;
};
struct Give {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
};
struct Place {
    Thing thing;
};
struct Toss {
    ItemId item;
    std::int32_t count;
    Vec2 position;
    Vec2 velocity;
    float vz;
};
struct ClearLoot {
    std::optional<Serial> id;  // none for all of it
};

// From any distance.
struct OpenChest {
    PlayerIndex player;
    Serial id;
};
struct TurnKnob {
    Knob knob;
    float value;
};

using Command = std::variant<UseSlot, DropFromSlot, MoveSlot, SplitSlot, Teleport, Turn, SetStat,
                             Give, Place, Toss, ClearLoot, OpenChest, TurnKnob>;

// The only way in which anything outside the rules changes a game. So a game is its seed and
// its list of inputs.
struct Input {
    std::array<Controls, kMostPlayers> controls{};
    std::vector<Command> commands{};  // carried out first, in order
    bool passes_time = true;          // false: only the commands happen
};

}  // namespace gg
