#pragma once

#include "content/rules/tuning.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

// Replaces the enemy's status. Any status but Slowed interrupts its attack.
void apply_status(Enemy& enemy, const EnemyKind& kind, const StatusEffect& effect);

// Sets the velocity of a hunting enemy whose status stops it from hunting. Returns false, and does
// nothing, for any other enemy.
bool move_by_status(Enemy& enemy, const EnemyKind& kind, Vec2 to_target,
                    const StatusTuning& tuning);

}  // namespace gg
