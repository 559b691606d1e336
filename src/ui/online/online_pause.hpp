#pragma once

#include "ui/widgets/list.hpp"

namespace gg::ui {

// Adds an online game's rows to the pause menu, whose first row closes it. That menu does not stop
// an online game.
void add_online_pause_rows(ListRows& rows, const UiContext& ctx);

}  // namespace gg::ui
