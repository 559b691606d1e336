#pragma once

#include <deque>
#include <optional>

#include "net/protocol/messages.hpp"

namespace gg::net {

inline constexpr std::int32_t kMaxPredictedTicks = 15;
inline constexpr std::int32_t kMaxInputDelayTicks = 4;

// Returns the input delay that keeps prediction shallow at this round trip, which is in seconds.
std::int32_t input_delay_for(double round_trip);

// Chooses the frame that each tick's controls are for, so that they reach the host a little early.
// It corrects a small error by running up to 2% fast or slow, and a large one at once.
class InputClock {
public:
    // Returns the frame for this tick's controls, or nothing if the guest must wait. `known_frames`
    // counts the frames that have arrived.
    std::optional<FrameNumber> tick(FrameNumber known_frames, double round_trip, double now);
    void on_timing(const InputTiming& timing);

    // Returns the first frame that has no controls yet.
    FrameNumber next_frame() const { return next_frame_; }
    double speed() const { return speed_; }

private:
    struct SentControls {
        FrameNumber frame;
        double at_ticks;  // on the guest's clock
    };

    FrameNumber next_frame_ = 0;
    double speed_ = 1.0;
    std::deque<SentControls> sent_;
    // Recent values of: the host's frame when controls arrive, minus the guest's clock when they
    // left. No correction changes this, so it can be steered by without overshoot.
    std::deque<double> offsets_;
};

}  // namespace gg::net
