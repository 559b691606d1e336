#pragma once

#include "input/gamepad.hpp"
#include "sim/events.hpp"
#include "sim/game.hpp"

// Input assists: toggled buttons, aim assist and auto-fire. They only rewrite a player's Controls
// before the simulation sees them, so an assisted game is recorded and replayed like any other.
namespace gg::input {

// Clears both the held and the pressed state of the button.
void ignore_button(Controls& controls, Button button);

// Keeps buttons held for the player if they are set to toggle. `latched` holds those that are on.
void apply_toggles(Controls& controls, Buttons& latched, const Player& player,
                   const settings::Settings& settings);
// The fire control is toggled apart from the others, because redirect_fire goes in between.
void apply_fire_toggle(Controls& controls, Buttons& latched, const settings::Settings& settings);

// While the player fires, snaps the aim to a target close to the line of fire. `strength` is from 0
// to 1.
void assist_aim(Controls& controls, const Player& player, const Game& game,
                const LevelContext& context, float strength);

void auto_fire(Controls& controls, const Player& player, const Game& game,
               const LevelContext& context, settings::AutoFire mode);

// Returns the strongest rumble that the events cause for this player.
Rumble rumble_for(const Events& events, const Player& player);

}  // namespace gg::input
