#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Launches loot as a weapon. volley_flight.hpp moves it from then on.
namespace gg {

// Launches one stack from its current position.
void launch_loot(Loot& loot, const Rules& rules, PlayerIndex player, Vec2 direction);

// Launches the player's whole pile in a fan around the aim direction, with the effects of its tier.
// It emits ShovelSwung even if the pile is empty.
void launch_pile(Scene& scene, const LevelContext& context, Player& player, Events& events);

}  // namespace gg
