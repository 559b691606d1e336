#pragma once

#include "ui/ui_context.hpp"

// Shows where the other players are, and the spots that they have marked. What is out of view gets
// an arrow at the edge of the frame, which avoids `arrows`. All that is drawn is added to them.
namespace gg::ui {

void draw_spot_markers(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows);
// Draws the names of an online game's players, apart from a lone local one.
void draw_name_tags(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows);

}  // namespace gg::ui
