#pragma once

#include "ui/list.hpp"

// How people join a game that is under way, and leave it.
namespace gg::ui {

// The players that people are playing now, in order.
std::vector<PlayerIndex> roster_of(const Game& game);

bool has_room_to_join(const Shown& shown);
bool may_anyone_leave(const Shown& shown);

// For the pause menu, which `device` is working. A free device joins at once, and a player's own
// opens a screen that waits for a free one.
Row join_row(const Shown& shown, DeviceId device);
// Anyone may take any player out, since a friend may have gone or have a flat battery. The list
// opens on a player with no device, or else on `chooser`.
Row leave_row(const Shown& shown, PlayerIndex chooser);

// Over the play: how to join, or what to do about a player who has no gamepad.
void draw_roster_hint(const Canvas& canvas, const Shown& shown);

}  // namespace gg::ui
