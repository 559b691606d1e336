#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws a loop in which the character, at `foot`, gathers gold and throws it at a zombie `reach` px
// to the right.
void draw_tool_demo(const Canvas& canvas, const Character& character, PlayerIndex player, float ms,
                    Vec2 foot, float reach);

}  // namespace gg::ui
