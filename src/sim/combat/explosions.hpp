#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Damages the targets within the radius that are not behind a wall. The explosion belongs to a
// player (`by`), to a kind of enemy (`enemy`) or to neither.
void explode(Scene& scene, const LevelContext& context, Vec2 point, const Burst& burst,
             std::optional<PlayerIndex> by, std::optional<EnemyKindId> enemy, Events& events);

}  // namespace gg
