#pragma once

#include "ui/ui_context.hpp"

// The parts of a run's summary that are about achievements.
namespace gg::ui {

// Draws a card for each achievement that the game earned, in rows of three that are centred above
// `bottom_centre`. One more place is left for the caller if `keeps_place` is set, and is returned.
Box draw_earned_cards(const Canvas& canvas, const UiContext& ctx, Vec2 bottom_centre,
                      bool keeps_place);

// Draws the achievement that is closest to unlocking something. The box should be 20 px high.
void draw_nearest_achievement(const Canvas& canvas, const UiContext& ctx, Id<Achievement> id,
                              const Box& box);

}  // namespace gg::ui
