#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Runs one tick of the built-in attack that every boss has in every phase: it places marks under
// players that it cannot reach. This stops an island or a pen from being a safe place to fight
// from.
void attack_unreachable_players(Enemy& boss, Scene& scene, const LevelContext& context,
                                Events& events);

}  // namespace gg
