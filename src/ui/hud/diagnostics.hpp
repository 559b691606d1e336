#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Recent averages, in milliseconds.
struct Timings {
    float frame = 0.0f;  // from the start of one frame to the next
    float slowest_frame = 0.0f;
    float drawing = 0.0f;
    std::array<float, kTickPartNames.size()> tick{};
};

// Draws the debug overlay: timings, pool usage and collision shapes.
void draw_diagnostics(const Canvas& canvas, const UiContext& ctx, const Timings& timings);

}  // namespace gg::ui
