#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Removes dead enemies and smashed urns, and drops their loot and the weapons of dead players.
void process_deaths(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
