#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// The attacks that move loot: vacuums and tides.
namespace gg {

// Runs one tick of the sweeper's attack. If `sweeper` is null, any swept loot is released.
void update_loot_sweep(Scene& scene, const LevelContext& context, Enemy* sweeper, Events& events);

}  // namespace gg
