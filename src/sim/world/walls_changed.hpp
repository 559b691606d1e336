#pragma once

#include "sim/level_context.hpp"

namespace gg {

// Call this after walls, doors or pits may have come or gone. If any has, it updates the terrain,
// moves everything out of the new ones, and notes which loot is now out of reach.
void apply_wall_changes(Scene& scene, LevelContext& context);

}  // namespace gg
