#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// A pile that orbits its player hits the opponents that touch it. From the fan's tier on, it also
// destroys their shots.
void update_rings(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
