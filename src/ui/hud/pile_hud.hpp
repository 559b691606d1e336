#pragma once

#include "ui/ui_context.hpp"

// The size of each player's pile, and each player's rally.
namespace gg::ui {

// Returns where the pile's label goes: beside the heap, and never over its owner. Returns nothing
// if the pile is empty.
std::optional<Box> pile_label_box(const UiContext& ctx, const Player& player);
// Draws the pile's count and worth, and its progress through the tiers.
void draw_pile_label(const Canvas& canvas, const UiContext& ctx, const Player& player,
                     const Box& box);

void draw_rallies(const Canvas& canvas, const UiContext& ctx);
void add_rally_areas(const UiContext& ctx, std::vector<Box>& areas);

}  // namespace gg::ui
