#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// The attacks that move loot: vacuums and tides.
namespace gg {

// Runs one tick of the sweeper's attack. If `sweeper` is null, any swept loot is released.
void sweep_loot(Scene& scene, const Stage& stage, Enemy* sweeper, Events& events);

}  // namespace gg
