#pragma once

#include "app/act.hpp"
#include "input/seating.hpp"

// Keeps the people in a game and the seats of their devices in step. The game is changed only by
// commands, so that a replay holds every coming and going.
namespace gg::app {

// Returns the player that the device now has, if there was room.
std::optional<PlayerIndex> join_game(Act& act, input::Seating& seating, ui::DeviceId device);
// Returns whether the player could leave.
bool leave_game(Act& act, input::Seating& seating, PlayerIndex player);

// After anything that may have changed who plays. The game will start again for those people.
void follow_roster(Act& act, input::Seating& seating);

}  // namespace gg::app
