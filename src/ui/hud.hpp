#pragma once

#include "ui/shown.hpp"

namespace gg::ui {

// What stays in the frame's corners during play.
void draw_hud(const Canvas& canvas, const Shown& shown);

// Its part that shows each player's health, wallet and gear.
void draw_player_huds(const Canvas& canvas, const Shown& shown);

// Its parts that show the mode's goal and any boss, and the relics held.
void draw_goal(const Canvas& canvas, const Shown& shown);
void draw_relics(const Canvas& canvas, const Shown& shown);

// "P2", or for one of the arena's bots its name.
std::string player_name(const Shown& shown, PlayerIndex player);
// Whether her hotbar holds more than she started with.
bool has_extra_slots(const Shown& shown, const Player& player);

// Her hearts, shield and wallet, in the top left corner.
void draw_vitals(const Canvas& canvas, const Shown& shown, const Player& player);

// Rounded up, so that a countdown shows 0 only at its end.
std::int32_t seconds_begun(std::int32_t ticks);
// Such as "12:40".
std::string minutes_and_seconds(const Strings& strings, std::int32_t seconds);
// The same, of the seconds begun.
std::string clock_text(const Shown& shown, std::int32_t ticks);

}  // namespace gg::ui
