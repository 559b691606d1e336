#pragma once

#include "ui/ui_context.hpp"

// A player's health and wallet, as the HUD, the players' cards and the bag show them.
namespace gg::ui {

// Returns how many hearts stand for the player's maximum health.
std::int32_t heart_count(const Player& player, const Rules& rules);

// Draws the hearts and then the shields in one row. They overlap if the row is too narrow.
void draw_health(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner,
                 float max_width);
void draw_wallet(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner);

// Draws both in the top left corner of the frame.
void draw_vitals(const Canvas& canvas, const UiContext& ctx, const Player& player);
Box vitals_area(const UiContext& ctx, const Player& player);

}  // namespace gg::ui
