#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Runs a level's wiring: it reads the switches, plates and triggers, and makes the objects with a
// `when` obey it.
namespace gg {

void update_wiring(Scene& scene, LevelContext& context, Events& events);

// Brings every object in line with its `when` at once and silently. Call it after adding objects,
// or after coming from another map.
void settle_wiring(Scene& scene, LevelContext& context);

}  // namespace gg
