#pragma once

#include "ui/ui_context.hpp"

// Characters as the menus and the HUD show them.
namespace gg::ui {

// Returns the pose of a character who faces the viewer.
render::Pose portrait_pose(const Character& character, PlayerIndex player, std::string_view action,
                           float ms);

// Draws the character on a shadow, with a floating tool if it has one.
void draw_portrait(const Canvas& canvas, const Character& character, PlayerIndex player,
                   std::string_view action, float ms, Vec2 foot);
// Draws only the character's shape, for one that is locked or a seat that is free.
void draw_silhouette(const Canvas& canvas, const Character& character, PlayerIndex player,
                     Vec2 foot, Color color);
void draw_menu_shadow(const Canvas& canvas, Vec2 foot);

}  // namespace gg::ui
