#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"

namespace gg {

// Copies each player's controls from the input and counts their timers down. Dead players get empty
// controls, as does everyone once the night is over.
void take_controls(Scene& scene, const Input& input, const Tuning& tuning);

void aim_at(Player& player, Vec2 point);

// Moves the player to `position` instantly and stops all motion.
void set_down(Player& player, Vec2 position);

// Runs before the physics step. Sets each player's velocity from running, dodging, the jetpack or
// oil.
void steer_players(Scene& scene, const Stage& stage, Events& events);

// Runs after the physics step. Decays knockback, and updates each player's aim and footsteps.
void settle_players(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
