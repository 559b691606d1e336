#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws a script's current line, and its failure or its result, in a panel that stands on `below`.
void draw_script_panel(const Canvas& canvas, const UiContext& ctx, const ScriptStatus& script,
                       const Box& below);

}  // namespace gg::ui
