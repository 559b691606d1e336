#pragma once

#include "sim/combat/damage.hpp"

namespace gg {

// Returns the damage that gets through the enemy's guard and armour to its health.
std::int32_t apply_defences(Enemy& enemy, const EnemyKind& kind, const Damage& hit, Events& events);

// Stuns an undying enemy that has lost all its health, and restores that health.
void knock_down(Enemy& enemy, const EnemyKind& kind, Events& events);

}  // namespace gg
