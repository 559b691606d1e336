#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws the text and markers that are anchored in the world: prompts, signs, numbers and arrows.
// Returns the boxes that they cover, in frame coordinates.
std::vector<Box> draw_world_labels(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
