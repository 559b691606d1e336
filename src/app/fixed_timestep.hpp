#pragma once

#include <deque>

namespace gg::app {

// Turns the time between frames into whole ticks, and delays them for a hit-stop. It is given the
// time, and has no clock of its own.
class FixedTimestep {
public:
    // At a `speed` of 1, a second is kTicksPerSecond ticks. After a stall, a game that others share
    // makes up for far more of it.
    void advance(double seconds, double speed = 1.0, bool is_shared = false);

    // Returns true if a tick is due, and counts it as run.
    bool take_tick();

    // Starts a hit-stop of up to this long. Hit-stops take no more than 100 ms in any second.
    void freeze(double seconds);

    // Stops the ticks for exactly this long, outside the limit on hit-stops.
    void hold(double seconds) { frozen_for_ = seconds; }

    // Returns how far to interpolate between the last two ticks, from 0 to 1.
    float interpolation() const;

private:
    struct Freeze {
        double ends_at;
        double seconds;
    };

    double now_ = 0.0;
    double accumulator_ = 0.0;  // time not yet spent on ticks
    double frozen_for_ = 0.0;
    std::deque<Freeze> recent_;
};

// A display shows frames at a steady period, but the clock is read slightly early or late each
// time. This returns the period, and corrects the accumulated error too slowly to be seen.
class FrameTimeSmoother {
public:
    double smooth(double measured_seconds, double period_seconds);

private:
    double drift_ = 0.0;  // the time measured but not yet returned
};

}  // namespace gg::app
