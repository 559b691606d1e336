#pragma once

#include "ui/ui_context.hpp"

// What an online game adds to the HUD. Offline, nothing here draws anything.
namespace gg::ui {

// Draws a column at the left: the other players unless they have cards, and then any notices.
void draw_online_hud(const Canvas& canvas, const UiContext& ctx);
void add_online_hud_areas(const UiContext& ctx, std::vector<Box>& areas);
// Draws why the game is standing still: it is reconnecting, or someone has paused it.
void draw_online_banner(const Canvas& canvas, const UiContext& ctx);
// Warns on a screen that would stop an offline game that it does not stop this one.
void draw_runs_on_note(const Canvas& canvas, const UiContext& ctx, float top);

// Draws a remote seat's signal bars, or a bot's head while a bot minds the seat.
void draw_seat_connection(const Canvas& canvas, const UiContext& ctx, PlayerIndex seat,
                          Vec2 corner);
// Draws three bars, 8 px by 6, of which fewer are lit as the ping rises.
void draw_signal_bars(const Canvas& canvas, std::int32_t ping_ms, Vec2 corner);
std::string ping_text(const UiContext& ctx, std::int32_t ping_ms);

// These return nothing if nobody has paused, or if nobody asks. `ctx.online` must be set.
std::optional<std::string> paused_by_text(const UiContext& ctx);
std::optional<std::string> asks_to_join_text(const UiContext& ctx);

}  // namespace gg::ui
