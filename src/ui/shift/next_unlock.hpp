#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws the cheapest unlock or instalment that is on sale, and how far the bank is from its price.
// `deposit` is gold that is about to be banked. The box should be 20 px high.
void draw_next_unlock(const Canvas& canvas, const UiContext& ctx, const Box& box,
                      std::int64_t deposit = 0);

}  // namespace gg::ui
