#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// The attacks that move loot: vacuums and tides.
namespace gg {

// One tick of the sweeper's attack. With none, what was being swept falls.
void sweep_loot(Scene& scene, const Stage& stage, Enemy* sweeper, Events& events);

}  // namespace gg
