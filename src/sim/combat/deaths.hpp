#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Removes dead enemies and smashed urns, and drops their loot and the weapons of dead players.
void clear_away_dead(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
