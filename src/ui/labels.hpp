#pragma once

#include "ui/shown.hpp"

namespace gg::ui {

// Words and marks that belong to places in the world: prompts, signs, numbers, pointers.
// Returns the boxes of the frame that they cover.
std::vector<Box> draw_labels(const Canvas& canvas, const Shown& shown);

}  // namespace gg::ui
