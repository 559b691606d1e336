#pragma once

#include "sim/combat/damage.hpp"

// An enemy with <reflect> answers the loot that its guard blocks with a fan of shots.
namespace gg {

// Counts a blocked hit. The first one starts the warning, and fixes the direction of the fan.
void store_blocked_hit(Enemy& enemy, const Reflection& reflection, const Damage& hit);

// Fires the fan when the warning ends.
void update_reflection(Enemy& enemy, const Reflection& reflection, Scene& scene, const Rules& rules,
                       Events& events);

}  // namespace gg
