#pragma once

#include "ui/ui_context.hpp"

// The parts of the goal panel that show the job and the hunter.
namespace gg::ui {

// Returns true if some stall offers a job, and none has been taken.
bool awaits_job_choice(const Scene& scene);
// Returns true if a free relic has yet to be taken.
bool awaits_relic_choice(const Scene& scene);
// Returns nothing unless an enemy is awake on a stealth job.
std::optional<std::int32_t> ticks_to_alarm(const UiContext& ctx);
// Returns the next step of a coffin or key job, while that keeps the gate shut.
std::optional<std::string> objective_step(const UiContext& ctx);

// Draws the icon of the job that is under way or chosen, and whether it was done.
void draw_job_tile(const Canvas& canvas, const UiContext& ctx, const Box& tile);

// Each of these draws one line and returns true, if it applies to the level now.
bool draw_stealth_line(const Canvas& canvas, const UiContext& ctx, const Box& line);
bool draw_distance_line(const Canvas& canvas, const UiContext& ctx, const Box& line);
bool draw_hunter_line(const Canvas& canvas, const UiContext& ctx, const Box& line);

}  // namespace gg::ui
