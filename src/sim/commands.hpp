#pragma once

#include "sim/events.hpp"
#include "sim/game.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"

namespace gg {

void carry_out(Game& game, Stage& stage, const Command& command, Events& events);

}  // namespace gg
