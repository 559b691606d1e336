#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Runs one tick of the built-in attack that every boss has in every phase: it places marks under
// players that it cannot reach. This stops an island or a pen from being a safe place to fight
// from.
void mark_cut_off_players(Enemy& boss, Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
