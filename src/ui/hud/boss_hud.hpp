#pragma once

#include <vector>

#include "ui/ui_context.hpp"

// The part of the HUD that shows a boss. It draws nothing unless one is alive.
namespace gg::ui {

void draw_boss_hud(const Canvas& canvas, const UiContext& ctx);

// Adds the parts of the frame that labels must keep clear of.
void add_boss_hud_areas(const UiContext& ctx, std::vector<Box>& areas);

}  // namespace gg::ui
