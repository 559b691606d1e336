#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Copies each player's controls from the input and counts their timers down. Dead players get empty
// controls, as does everyone once the night is over.
void apply_controls(Scene& scene, const Input& input, const Tuning& tuning);

void aim_at(Player& player, Vec2 point);

// Moves the player to `position` instantly and stops all motion.
void set_player_position(Player& player, Vec2 position);

// Runs before the physics step. Sets each player's velocity from running, dodging, the jetpack or
// oil.
void update_player_velocities(Scene& scene, const LevelContext& context, Events& events);

// Runs after the physics step. Decays knockback, and updates each player's aim and footsteps.
void finish_player_movement(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
