#pragma once

#include "ui/screens.hpp"

// The pictures beside the rows of the setup screen. Each fills `box`.
namespace gg::ui {

// Draws the players' characters in a moonlit scene and, for a night shift, the banked gold.
void draw_crew(const Canvas& canvas, const Shown& ctx, const GameOrder& order, const Box& box);
void draw_best_scores(const Canvas& canvas, const Shown& ctx, const std::string& difficulty,
                      const Box& box);

}  // namespace gg::ui
