#pragma once

#include "ui/screen.hpp"

// The screen on which characters are chosen. Each choice goes into the settings.
namespace gg::ui {

// Lets the first `players` seats choose. `devices` is empty unless they used the join screen.
std::shared_ptr<Screen> character_screen(std::int32_t players, const Seats& devices);
// Lets a newcomer choose for a new seat, and then adds them to the game.
std::shared_ptr<Screen> newcomer_character_screen(PlayerIndex seat, DeviceId device);

}  // namespace gg::ui
