#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"

namespace gg {

// Hands each player her controls and counts her timers down. The dead, and everyone once the
// night is over, get none.
void take_controls(Scene& scene, const Input& input, const Tuning& tuning);

void aim_at(Player& player, Vec2 point);

// Puts her somewhere else at once, standing still.
void set_down(Player& player, Vec2 position);

// Before the bodies move: the velocity that running, dodging, the jetpack or oil gives each.
void steer_players(Scene& scene, const Stage& stage, Events& events);

// After they have moved: the aim and the footsteps that follow.
void settle_players(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
