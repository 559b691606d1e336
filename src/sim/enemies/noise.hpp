#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Does nothing unless the enemy is asleep or patrolling.
void wake_enemy(Enemy& enemy, const Tuning& tuning, Events& events);

// Wakes every such enemy within `reach`, even through walls. Mimics ignore noise.
void make_noise(Scene& scene, const LevelContext& context, Vec2 point, float reach, Events& events);

}  // namespace gg
