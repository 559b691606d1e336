#pragma once

#include <vector>

#include "ui/ui_context.hpp"

// The grid of relics, curses and keys in the top left corner. Each is on a tile, so that it is not
// mistaken for something on the ground.
namespace gg::ui {

// Returns the held relics, with each family's together and those that have none last.
std::vector<const Relic*> relics_by_family(const UiContext& ctx);

// Returns nothing while the grid is empty.
std::optional<Box> relic_hud_area(const UiContext& ctx);
void draw_relic_hud(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
