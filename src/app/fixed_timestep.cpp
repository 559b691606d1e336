#include "app/fixed_timestep.hpp"

#include <algorithm>
#include <cmath>

#include "content/rules/tuning.hpp"

namespace gg::app {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;
// After a stall, the game slows down instead of running many ticks that nobody sees.
constexpr double kMaxAccumulated = 6 * kTick;
constexpr double kMaxAccumulatedShared = 1.0;
constexpr double kMaxFrozenPerSecond = 0.1;

}  // namespace

void FixedTimestep::advance(double seconds, double speed, bool is_shared) {
    now_ += seconds;
    const double frozen = std::min(seconds, frozen_for_);
    frozen_for_ -= frozen;
    const double limit = is_shared ? kMaxAccumulatedShared : kMaxAccumulated * std::max(speed, 1.0);
    accumulator_ = std::min(accumulator_ + (seconds - frozen) * speed, limit);
}

bool FixedTimestep::take_tick() {
    if (frozen_for_ > 0.0 || accumulator_ < kTick) return false;
    accumulator_ -= kTick;
    return true;
}

void FixedTimestep::freeze(double seconds) {
    if (frozen_for_ > 0.0) return;
    while (!recent_.empty() && recent_.front().ends_at <= now_ - 1.0) recent_.pop_front();

    double allowed = kMaxFrozenPerSecond;
    for (const Freeze& earlier : recent_) allowed -= earlier.seconds;
    frozen_for_ = std::clamp(seconds, 0.0, std::max(allowed, 0.0));
    if (frozen_for_ > 0.0) recent_.push_back({now_ + frozen_for_, frozen_for_});
}

float FixedTimestep::interpolation() const {
    return static_cast<float>(std::min(accumulator_ / kTick, 1.0));
}

double FrameTimeSmoother::smooth(double measured_seconds, double period_seconds) {
    constexpr double kMaxJitter = 0.3;  // as a fraction of the period; more means a late frame
    constexpr double kCorrectionPerFrame = 0.05;
    const double error = measured_seconds - period_seconds;
    if (std::abs(error) > period_seconds * kMaxJitter) return measured_seconds;

    drift_ += error;
    const double correction = drift_ * kCorrectionPerFrame;
    drift_ -= correction;
    return period_seconds + correction;
}

}  // namespace gg::app
