#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws the whole HUD.
void draw_hud(const Canvas& canvas, const UiContext& ctx);

bool shows_banner(const UiContext& ctx);

// Returns the parts of the frame that the HUD covers now, so that labels can stay out of them.
std::vector<Box> hud_areas(const UiContext& ctx);
void add_player_hud_areas(const UiContext& ctx, std::vector<Box>& areas);
void add_mode_hud_areas(const UiContext& ctx, std::vector<Box>& areas);

// Draws each player's health, wallet and gear.
void draw_player_huds(const Canvas& canvas, const UiContext& ctx);

// Draws the mode's goal, and any boss's health bar.
void draw_goal(const Canvas& canvas, const UiContext& ctx);

// Returns a name such as "P2", the player's own online, or the bot's for one of the arena's bots.
std::string player_name(const UiContext& ctx, PlayerIndex player);
// Nobody reads such a player's gauges, so they are not drawn.
bool is_rival_bot(const UiContext& ctx, const Player& player);
// Returns true if the player's hotbar has more slots than at the start of a game.
bool has_extra_slots(const UiContext& ctx, const Player& player);

// Rounds up, so that a countdown shows 0 only when it has ended.
std::int32_t seconds_rounded_up(std::int32_t ticks);
// Returns text such as "12:40".
std::string format_minutes_seconds(const Strings& strings, std::int32_t seconds);
// Formats `ticks` in the same way, rounded up to a whole second.
std::string clock_text(const UiContext& ctx, std::int32_t ticks);

}  // namespace gg::ui
