#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Sets each enemy's desired velocity and runs its attacks. move_crowd does the actual moving.
void update_enemies(Scene& scene, LevelContext& context, Events& events);

}  // namespace gg
