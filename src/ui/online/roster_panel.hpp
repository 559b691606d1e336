#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws a row for each member of the online game, with characters, status and ping.
void draw_roster_panel(const Canvas& canvas, const UiContext& ctx, const Box& box);

}  // namespace gg::ui
