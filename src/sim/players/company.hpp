#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// Rules for several players on one side, where the terms say that they are together.
namespace gg {

// Stops a step that would take a player out of the frame that all share. It moves nobody, so it
// can push nobody into a wall.
void keep_together(Scene& scene, const Rules& rules);

// Revives a fallen player, with a little health and a moment of grace.
void get_up(const Rules& rules, Player& player, Events& events);

// A fallen player gets up once a friend has stood over her for long enough.
void revive_fallen(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
