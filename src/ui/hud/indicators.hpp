#pragma once

#include "ui/ui_context.hpp"

// Arrows, player numbers and reticles that show where something is.
namespace gg::ui {

// Draws an arrow toward the next goal, if that is off screen.
void draw_goal_arrow(const Canvas& canvas, const UiContext& ctx);
// With several players, draws the player's number under their feet, or at the edge of the frame if
// they are off screen.
void draw_player_number(const Canvas& canvas, const UiContext& ctx, const Player& player);
// Draws an arrow toward a fallen teammate who is off screen.
void draw_fallen_arrow(const Canvas& canvas, const UiContext& ctx, const Player& fallen);
// Draws a reticle where each player aims, at projectile height.
void draw_reticles(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
