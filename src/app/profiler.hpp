#pragma once

#include <chrono>

#include "ui/hud/diagnostics.hpp"

namespace gg::app {

// Times frames and the parts of ticks, for the F3 overlay.
class Profiler {
public:
    // Call just before each tick. The stage must not tick again once this is gone.
    void watch_tick(LevelContext& context);

    void begin_drawing() { drawing_began_ = Clock::now(); }
    // `seconds` is the time since the last frame.
    void end_drawing(double seconds);

    const ui::Timings& timings() const { return timings_; }

private:
    using Clock = std::chrono::steady_clock;

    ui::Timings timings_;
    Clock::time_point last_lap_;
    Clock::time_point drawing_began_;
};

}  // namespace gg::app
