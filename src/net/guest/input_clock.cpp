#include "net/guest/input_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gg::net {
namespace {

constexpr double kMaxSpeedChange = 0.02;
constexpr double kJumpTicks = 4.0;
constexpr std::int32_t kMaxLeadTicks = 3 * kTicksPerSecond / 2;
constexpr std::size_t kOffsetSamples = 9;

// A long round trip leaves less room for a margin, if the lead is to stay within what prediction
// and the input delay can hide.
double wanted_earliness(double round_trip_ticks) {
    return std::clamp(kMaxPredictedTicks + kMaxInputDelayTicks - 1 - round_trip_ticks, 0.0, 3.0);
}

double median_of(const std::deque<double>& samples) {
    std::vector<double> sorted(samples.begin(), samples.end());
    std::sort(sorted.begin(), sorted.end());
    return sorted[sorted.size() / 2];
}

}  // namespace

std::int32_t input_delay_for(double round_trip) {
    constexpr double kFreeSeconds = 0.03;
    constexpr double kSecondsPerTick = 0.05;
    return static_cast<std::int32_t>(std::clamp((round_trip - kFreeSeconds) / kSecondsPerTick, 0.0,
                                                double{kMaxInputDelayTicks}));
}

std::optional<FrameNumber> InputClock::tick(FrameNumber known_frames, double round_trip,
                                            double now) {
    const double now_ticks = now * kTicksPerSecond;
    const double round_trip_ticks = std::min(round_trip, 1.0) * kTicksPerSecond;
    const double earliness = wanted_earliness(round_trip_ticks);
    if (next_frame_ < known_frames) {
        next_frame_ = known_frames + static_cast<FrameNumber>(round_trip_ticks + earliness);
        offsets_.clear();
        sent_.clear();
    }
    // One or two samples may be of controls that waited out an outage.
    const double error =
        offsets_.size() < 3 ? 0.0 : now_ticks + median_of(offsets_) + earliness - next_frame_;
    speed_ = 1.0 + std::clamp(error * kMaxSpeedChange, -kMaxSpeedChange, kMaxSpeedChange);
    const FrameNumber room = known_frames + kMaxLeadTicks - next_frame_;
    if (room <= 0 || error < -kJumpTicks) return std::nullopt;
    if (error > kJumpTicks) next_frame_ += static_cast<FrameNumber>(std::min<double>(error, room));

    sent_.push_back({next_frame_, now_ticks});
    if (sent_.size() > 2 * std::size_t{kMaxLeadTicks}) sent_.pop_front();
    return next_frame_++;
}

void InputClock::on_timing(const InputTiming& timing) {
    for (const SentControls& sent : sent_) {
        if (sent.frame != timing.frame) continue;
        offsets_.push_back(static_cast<double>(sent.frame) - timing.ticks_early - sent.at_ticks);
        if (offsets_.size() > kOffsetSamples) offsets_.pop_front();
    }
}

}  // namespace gg::net
