#pragma once

#include "ui/hud/goal_arrow.hpp"

namespace gg::ui {

// Draws the text and markers that are anchored in the world: prompts, signs, numbers and arrows.
// Returns the boxes that they cover, in frame coordinates.
std::vector<Box> draw_world_labels(const Canvas& canvas, const UiContext& ctx,
                                   GoalArrow& goal_arrow, std::optional<Box> tip_panel = {});

}  // namespace gg::ui
