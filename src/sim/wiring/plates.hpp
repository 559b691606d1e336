#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Lays the gold that the plate lacks on it, from the wallet. It lays none if there is not enough.
void lay_gold(Scene& scene, const LevelContext& context, Plate& plate, Player& player,
              Events& events);

// Weighs what is on each plate. A plate that lacks gold catches any that is volleyed across it.
void update_plates(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
