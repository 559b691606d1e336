#pragma once

#include "ui/shown.hpp"

namespace gg::ui {

// Recent averages, in milliseconds.
struct Timings {
    float frame = 0.0f;  // from one to the next
    float slowest_frame = 0.0f;
    float drawing = 0.0f;
    std::array<float, kTickPartNames.size()> tick{};
};

// For developers and designers: times, the use of the pools, and the shapes that things collide by.
void draw_diagnostics(const Canvas& canvas, const Shown& shown, const Timings& timings);

}  // namespace gg::ui
