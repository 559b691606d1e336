#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Decides where each enemy wants to go, and runs its attacks. The crowd does the moving.
void direct_enemies(Scene& scene, Stage& stage, Events& events);

}  // namespace gg
