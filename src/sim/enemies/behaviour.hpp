#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Sets each enemy's desired velocity and runs its attacks. move_crowd does the actual moving.
void direct_enemies(Scene& scene, Stage& stage, Events& events);

}  // namespace gg
