#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Hurts those in the radius that no wall shelters. It is a player's, an enemy's or nobody's.
void explode(Scene& scene, const Stage& stage, Vec2 point, const Burst& burst,
             std::optional<PlayerIndex> by, std::optional<EnemyKindId> enemy, Events& events);

}  // namespace gg
