#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Slows rolling barrels, burns their fuses and sets them off.
void run_barrels(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
