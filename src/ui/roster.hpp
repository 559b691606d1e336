#pragma once

#include "ui/list.hpp"

// Menus and hints for joining and leaving a game in progress.
namespace gg::ui {

// Returns the players that are controlled by people, in order.
std::vector<PlayerIndex> roster_of(const Game& game);

bool has_room_to_join(const Shown& ctx);
bool may_anyone_leave(const Shown& ctx);

// Makes the pause menu's Join row. `device` is the one operating the menu. If it is free, it joins
// at once; otherwise the row opens a screen that waits for a free device.
Row join_row(const Shown& ctx, DeviceId device);
// Makes the Leave row. Anyone may remove any player, who may have walked away or have a flat
// battery. The list opens on a player with no device, or else on `chooser`.
Row leave_row(const Shown& ctx, PlayerIndex chooser);

// Draws a hint during play: how to join, or what to do about a player who has no gamepad.
void draw_roster_hint(const Canvas& canvas, const Shown& ctx);

}  // namespace gg::ui
