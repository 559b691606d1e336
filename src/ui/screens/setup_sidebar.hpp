#pragma once

#include "ui/screen.hpp"

// The pictures beside the rows of the setup screen. Each fills `box`.
namespace gg::ui {

// Draws a moonlit sky, a row of firs, and grass from `horizon` down.
void draw_landscape(const Canvas& canvas, const UiContext& ctx, const Box& box, float horizon);
// Draws the players' characters in a moonlit scene and, for a night shift, the banked gold.
void draw_party_preview(const Canvas& canvas, const UiContext& ctx, const GameConfig& config,
                        const Box& box);
void draw_best_scores(const Canvas& canvas, const UiContext& ctx, const std::string& difficulty,
                      const Box& box);

}  // namespace gg::ui
