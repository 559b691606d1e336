#pragma once

#include "ui/shown.hpp"

// Marks that show where something is.
namespace gg::ui {

// Toward where to go next, if that is out of the frame.
void draw_goal_arrow(const Canvas& canvas, const Shown& shown);
// In company each has her number under her feet, or at the frame's edge if she has left it.
void draw_number(const Canvas& canvas, const Shown& shown, const Player& player);
// Toward a fallen friend who is out of the frame.
void draw_fallen_arrow(const Canvas& canvas, const Shown& shown, const Player& fallen);
// Where each player aims, at the height of her shots.
void draw_reticles(const Canvas& canvas, const Shown& shown);

}  // namespace gg::ui
