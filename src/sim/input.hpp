#pragma once

#include <array>
#include <variant>
#include <vector>

#include "content/rules/tuning.hpp"
#include "sim/commands/debug_command.hpp"
#include "sim/commands/player_command.hpp"
#include "sim/state/controls.hpp"

namespace gg {

// A command for an absent player, or for a seat that nobody has taken, does nothing.
using Command = std::variant<PlayerCommand, DebugCommand>;

// The input for one tick. Nothing outside the rules can change a game in any other way, so the seed
// and the list of inputs determine a game.
struct Input {
    std::array<Controls, kMaxPlayers> controls{};
    std::vector<Command> commands{};  // executed first, in order
    bool passes_time = true;          // if false, only the commands run

    GG_FIELDS(controls, commands, passes_time)
};

}  // namespace gg
