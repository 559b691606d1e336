#pragma once

#include "sim/level_context.hpp"

namespace gg {

// Steps the scene's rigid bodies together: players, barrels and guns that are tumbling.
void move_bodies(Scene& scene, LevelContext& context);

}  // namespace gg
