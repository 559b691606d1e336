#pragma once

#include "app/devices/gamepad.hpp"
#include "sim/events.hpp"
#include "sim/game.hpp"

// Help for a player's hands. It only rewrites her Controls before the rules see them, so a game
// played with it is recorded and replayed like any other.
namespace gg::app {

// As if it were not held and had not been pressed.
void ignore_button(Controls& controls, Button button);

// Holds down for her the buttons that are set to toggle. `latched` is those that are on.
void apply_toggles(Controls& controls, Buttons& latched, const Player& player,
                   const settings::Settings& settings);

// Bends her aim onto a foe that she nearly points at, as she fires. `strength` is from 0 to 1.
void assist_aim(Controls& controls, const Player& player, const Game& game, const Stage& stage,
                float strength);

void auto_fire(Controls& controls, const Player& player, const Game& game, const Stage& stage,
               settings::AutoFire when);

// The strongest that the events call for in her hands.
Rumble rumble_for(const Events& events, const Player& player);

}  // namespace gg::app
