#pragma once

#include "ui/widgets/list.hpp"

// Menus and hints for joining and leaving a game in progress.
namespace gg::ui {

// Returns the players that are controlled by people, in order.
std::vector<PlayerIndex> human_players(const Game& game);
// Returns those of them who are at this machine.
std::vector<PlayerIndex> local_humans(const UiContext& ctx);

bool has_room_to_join(const UiContext& ctx);
bool can_anyone_leave(const UiContext& ctx);

// Makes the pause menu's Join row. `device` is the one operating the menu. If it is free, it joins
// at once; otherwise the row opens a screen that waits for a free device.
ListRow join_row(const UiContext& ctx, DeviceId device);
// Makes the Leave row. Anyone may remove any player, who may have walked away or have a flat
// battery. The list opens on a player with no device, or else on `chooser`.
ListRow leave_row(const UiContext& ctx, PlayerIndex chooser);

// Draws a hint during play: how to join, or what to do about a player who has no gamepad.
void draw_drop_in_hint(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
