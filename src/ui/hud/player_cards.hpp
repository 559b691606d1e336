#pragma once

#include "ui/ui_context.hpp"

// With several players, each has one card along the bottom of the frame.
namespace gg::ui {

void draw_player_cards(const Canvas& canvas, const UiContext& ctx);
void add_player_card_areas(const UiContext& ctx, std::vector<Box>& areas);

}  // namespace gg::ui
