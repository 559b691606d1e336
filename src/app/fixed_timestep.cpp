#include "app/fixed_timestep.hpp"

#include <algorithm>
#include <cmath>

#include "content/rules/tuning.hpp"

namespace gg::app {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;
// After a stall the game slows down rather than leaping ahead unseen.
constexpr double kMaxOwed = 6 * kTick;
constexpr double kMaxFrozenPerSecond = 0.1;

}  // namespace

void FixedTimestep::advance(double seconds, double speed) {
    now_ += seconds;
    const double frozen = std::min(seconds, frozen_for_);
    frozen_for_ -= frozen;
    owed_ = std::min(owed_ + (seconds - frozen) * speed, kMaxOwed * std::max(speed, 1.0));
}

bool FixedTimestep::take_tick() {
    if (frozen_for_ > 0.0 || owed_ < kTick) return false;
    owed_ -= kTick;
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
    return static_cast<float>(std::min(owed_ / kTick, 1.0));
}

double FrameTimeSmoother::smooth(double measured_seconds, double beat_seconds) {
    constexpr double kMaxJitter = 0.3;  // of a beat; more is a frame that really came late
    constexpr double kRepaidEachFrame = 0.05;
    const double error = measured_seconds - beat_seconds;
    if (std::abs(error) > beat_seconds * kMaxJitter) return measured_seconds;

    drift_ += error;
    const double repaid = drift_ * kRepaidEachFrame;
    drift_ -= repaid;
    return beat_seconds + repaid;
}

}  // namespace gg::app
