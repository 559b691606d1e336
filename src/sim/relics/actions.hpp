#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Does what the effect says, once. Returns false if there was nothing to do, or no room for it.
bool run_relic_action(Scene& scene, const LevelContext& context, const Effect& effect,
                      const TriggerEvent& trigger_event, Events& events);

}  // namespace gg
