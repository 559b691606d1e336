#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Slows rolling barrels, advances their fuses and explodes them.
void run_barrels(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
