#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Slows rolling barrels, advances their fuses and explodes them.
void update_barrels(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
