#pragma once

#include "ui/shown.hpp"

// What is shown once a level is over: a fade, the arena's scoreboard, or the summary of a run.
namespace gg::ui {

// The summary is delayed this long, so that the player sees the death and does not skip the summary
// by mashing a button.
inline constexpr std::int32_t kEndingDelayTicks = 40;

std::int32_t ticks_since_end(const Scene& scene);
bool has_won_the_shift(const Game& game);

// Returns true if a night shift has been won and its epilogue is still playing.
bool is_in_epilogue(const Shown& ctx);
void draw_epilogue(const Canvas& canvas, const Shown& ctx);
// Draws the epilogue's scene without its text. The scene also serves as the summary's background.
void draw_morning(const Canvas& canvas, const Shown& ctx);

void draw_ending(const Canvas& canvas, const Shown& ctx);

}  // namespace gg::ui
