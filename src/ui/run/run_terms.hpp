#pragma once

#include "ui/widgets/list.hpp"

// What the pause menu says about the job, the curses, the writs and the relics.
namespace gg::ui {

// Returns true if a job, a curse or a writ is in force.
bool has_run_terms(const Game& game);
// Draws their icons and names side by side.
void draw_run_terms(const Canvas& canvas, const UiContext& ctx, const Box& strip);

// Returns a row for each of them, and for each relic under its family.
ListRows run_rows(const UiContext& ctx);

}  // namespace gg::ui
