#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// A ball is a volley packed together. Its most valuable piece leads: it flies as piercing loot, and
// hits for the whole ball. The other pieces are carried along, and scatter when its flight ends.
namespace gg {

float ball_radius(std::int32_t pieces, const Tuning& tuning);

// Packs the treasure that the player has just launched into one ball.
void pack_ball(Scene& scene, const LevelContext& context, const Player& player);

// Moves each ball's pieces to its leader, or scatters them if the leader has stopped.
void update_balls(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
