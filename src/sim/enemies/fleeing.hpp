#pragma once

#include "sim/level_context.hpp"

namespace gg {

// Runs from a player at `threat`, toward open ground. Returns false if the player is far enough
// away. An enemy that has seen loot to eat lets the player come much closer.
bool flee(Enemy& enemy, const Scene& scene, const LevelContext& context, Vec2 threat, float speed);

}  // namespace gg
