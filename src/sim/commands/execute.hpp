#pragma once

#include "sim/events.hpp"
#include "sim/game.hpp"
#include "sim/input.hpp"
#include "sim/level_context.hpp"

namespace gg {

void execute_command(Game& game, LevelContext& context, const Command& command, Events& events);

}  // namespace gg
