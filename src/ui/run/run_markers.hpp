#pragma once

#include <vector>

#include "ui/ui_context.hpp"

// The markers of jobs and tombs that are anchored in the world.
namespace gg::ui {

// Draws arrows to the hunter, to enemies that will raise the alarm and to sealed tombs, when they
// are out of view. They avoid the other `arrows`, and add their own boxes to those.
void draw_run_arrows(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows);

// Draws the seconds until the alarm over each enemy that is awake on a stealth job.
void draw_alarm_countdowns(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied);

// Draws an invitation over the job boards, or a label over the one that was chosen.
void draw_job_board_labels(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied);

}  // namespace gg::ui
