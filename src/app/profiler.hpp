#pragma once

#include <chrono>

#include "ui/hud/diagnostics.hpp"

namespace gg::app {

// Times frames and the parts of ticks, for the F3 overlay.
class Profiler {
public:
    // Call this just before each tick. The level must not tick again once this object is destroyed.
    void watch_tick(LevelContext& context);

    void begin_drawing() { drawing_began_ = std::chrono::steady_clock::now(); }
    // `seconds` is the time since the last frame.
    void end_drawing(double seconds);

    const ui::Timings& timings() const { return timings_; }

private:
    ui::Timings timings_;
    std::chrono::steady_clock::time_point last_part_ended_;
    std::chrono::steady_clock::time_point drawing_began_;
};

}  // namespace gg::app
