#pragma once

#include "ui/ui_context.hpp"

// The parts of a run's summary that are about achievements.
namespace gg::ui {

// Draws a card for each achievement that the game earned, on one panel that stands on
// `summary`. One more place is left for the caller if `keeps_place` is set, and is returned.
Box draw_earned_cards(const Canvas& canvas, const UiContext& ctx, const Box& summary,
                      bool keeps_place);

// Draws the achievement that is closest to unlocking something. The box should be 20 px high.
void draw_nearest_achievement(const Canvas& canvas, const UiContext& ctx, Id<Achievement> id,
                              const Box& box);

}  // namespace gg::ui
