#pragma once

#include "sim/stage.hpp"

namespace gg {

// Steps the scene's rigid bodies together: players, barrels and guns that are tumbling.
void move_bodies(Scene& scene, Stage& stage);

}  // namespace gg
