#pragma once

#include <array>
#include <variant>
#include <vector>

#include "content/things.hpp"
#include "content/tuning.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/loot.hpp"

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

// What a script arranges.
struct Teleport {
    PlayerIndex player;
    Vec2 position;
};

struct Turn {
    PlayerIndex player;
    Vec2 toward;
};

enum class Stat { Hp, Coins, Slots };
inline constexpr Names<3> kStatNames{"hp", "coins", "slots"};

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

using Command =
    std::variant<UseSlot, DropFromSlot, Teleport, Turn, SetStat, Give, Place, Toss, ClearLoot>;

// The only way in which anything outside the rules changes a game. So a game is its seed and
// its list of inputs.
struct Input {
    std::array<Controls, kMostPlayers> controls{};
    std::vector<Command> commands{};  // carried out first, in order
    bool passes_time = true;          // false: only the commands happen
};

}  // namespace gg
