#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"

namespace gg {

void carry_out(Scene& scene, Stage& stage, const Command& command, Events& events);

}  // namespace gg
