#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"

namespace gg {

// Hands each player her controls and counts her timers down. The dead, and everyone once the
// night is over, get none.
void take_controls(Scene& scene, const Input& input, const Tuning& tuning);

void aim_at(Player& player, Vec2 point);

// Running, dodging and knock-back; then the aim and the footsteps that follow from them.
void move_players(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
