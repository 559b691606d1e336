#pragma once

#include "ui/ui_context.hpp"

// What is shown once a level is over: a fade, the arena's scoreboard, or the summary of a run.
namespace gg::ui {

// The summary is delayed this long, so that the player sees the death and does not skip the summary
// by mashing a button.
inline constexpr std::int32_t kEndingDelayTicks = 40;

std::int32_t ticks_since_end(const Scene& scene);
// Returns true until the game is over for good. A campaign that is lost goes on from a checkpoint.
bool can_play_on(const Game& game);
bool shows_epilogue(const Game& game);
// Returns true once the summary of a run is due.
bool shows_summary(const UiContext& ctx);

// Returns true if a night shift has been won and its epilogue is still playing.
bool is_in_epilogue(const UiContext& ctx);
void draw_epilogue(const Canvas& canvas, const UiContext& ctx);
// Draws the epilogue's scene without its text. The scene also serves as the summary's background.
void draw_epilogue_scene(const Canvas& canvas, const UiContext& ctx);
// Draws only a sunrise over hills and a road. `progress` goes from 0 to 1.
void draw_dawn_landscape(const Canvas& canvas, float progress);

void draw_ending(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
