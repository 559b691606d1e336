#pragma once

#include "ui/hud/tips.hpp"

// The panel at the top of the frame that shows the current tip.
namespace gg::ui {

// Returns nothing while no tip is shown.
std::optional<Box> tip_area(const Canvas& canvas, const UiContext& ctx, const Tips& tips);
void draw_tip(const Canvas& canvas, const UiContext& ctx, const Tips& tips);

}  // namespace gg::ui
