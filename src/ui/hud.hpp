#pragma once

#include "ui/shown.hpp"

namespace gg::ui {

// What stays in the frame's corners during play.
void draw_hud(const Canvas& canvas, const Shown& shown);

// Its part that shows each player's health, wallet and gear.
void draw_player_huds(const Canvas& canvas, const Shown& shown);

// Whether her hotbar holds more than she started with.
bool has_extra_slots(const Shown& shown, const Player& player);

// Her hearts, shield and wallet, in the top left corner.
void draw_vitals(const Canvas& canvas, const Shown& shown, const Player& player);

// As minutes and seconds, rounded up.
std::string clock_text(const Shown& shown, std::int32_t ticks);

}  // namespace gg::ui
