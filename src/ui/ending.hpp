#pragma once

#include "ui/shown.hpp"

// What is shown once a level is over: a fade, the arena's score board, or the summary of a run.
namespace gg::ui {

// The summary waits this long, so that a death is seen, and so that a button that was being
// hammered at the time does not skip it.
inline constexpr std::int32_t kEndingDelayTicks = 40;

std::int32_t ticks_since_end(const Scene& scene);
bool has_won_the_shift(const Game& game);

// Whether a night shift has been won, and its last words are still being shown.
bool is_in_epilogue(const Shown& shown);
void draw_epilogue(const Canvas& canvas, const Shown& shown);
// Its scene without its words, which stays behind the summary.
void draw_morning(const Canvas& canvas, const Shown& shown);

void draw_ending(const Canvas& canvas, const Shown& shown);

}  // namespace gg::ui
