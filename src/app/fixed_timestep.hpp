#pragma once

#include <deque>

namespace gg::app {

// Turns the time between frames into whole ticks, and holds them back for a freeze. It is told
// the time, so it has no clock of its own.
class FixedTimestep {
public:
    // At a `speed` of 1 a second is kTicksPerSecond ticks.
    void advance(double seconds, double speed = 1.0);

    // Whether a tick is due. If so it is counted as run.
    bool take_tick();

    // Stops the ticks for up to this long: no more than 100 ms in any second.
    void freeze(double seconds);

    // Stops them for this long, whatever the freezes have taken.
    void hold(double seconds) { frozen_for_ = seconds; }

    // How far the picture should be from the last tick but one, 0, to the last, 1.
    float interpolation() const;

private:
    struct Freeze {
        double ends_at;
        double seconds;
    };

    double now_ = 0.0;
    double owed_ = 0.0;  // time not yet spent on ticks
    double frozen_for_ = 0.0;
    std::deque<Freeze> recent_;
};

// A display shows frames at an even beat, but the clock is read a little early or late each
// time. This gives back the beat, and repays the difference so slowly that it cannot be seen.
class FrameTimeSmoother {
public:
    double smooth(double measured_seconds, double beat_seconds);

private:
    double drift_ = 0.0;  // time measured and not yet given out
};

}  // namespace gg::app
