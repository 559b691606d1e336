#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// An enemy with <scales> is stunned by gold on the level's offering dishes.
namespace gg {

inline bool is_dish(const Plate& plate) {
    return plate.def.gold > 0;
}

// Takes the gold from each full dish. Once all are paid the enemy is stunned, and afterwards it
// scatters that gold and the dishes must be paid again.
void update_scales(Enemy& enemy, const Scales& scales, Scene& scene, const LevelContext& context,
                   Events& events);

}  // namespace gg
