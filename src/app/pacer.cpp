#include "app/pacer.hpp"

#include <algorithm>

#include "content/tuning.hpp"

namespace gg::app {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;
// After a stall the game slows down rather than leaping ahead unseen.
constexpr double kMostOwed = 6 * kTick;
constexpr double kMostFrozenPerSecond = 0.1;

}  // namespace

void Pacer::let_pass(double seconds) {
    now_ += seconds;
    const double frozen = std::min(seconds, frozen_for_);
    frozen_for_ -= frozen;
    owed_ = std::min(owed_ + seconds - frozen, kMostOwed);
}

bool Pacer::take_tick() {
    if (frozen_for_ > 0.0 || owed_ < kTick) return false;
    owed_ -= kTick;
    return true;
}

void Pacer::freeze(double seconds) {
    if (frozen_for_ > 0.0) return;
    while (!recent_.empty() && recent_.front().ends_at <= now_ - 1.0) recent_.pop_front();

    double allowed = kMostFrozenPerSecond;
    for (const Freeze& earlier : recent_) allowed -= earlier.seconds;
    frozen_for_ = std::clamp(seconds, 0.0, std::max(allowed, 0.0));
    if (frozen_for_ > 0.0) recent_.push_back({now_ + frozen_for_, frozen_for_});
}

float Pacer::between() const {
    return static_cast<float>(std::min(owed_ / kTick, 1.0));
}

}  // namespace gg::app
