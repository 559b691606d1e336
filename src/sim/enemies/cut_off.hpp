#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// One tick of the attack that every boss has beside those of its data, in every phase: it lays
// marks under players whom it has no way to. So no island or pen is a safe place to fight it from.
void mark_cut_off_players(Enemy& boss, Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
