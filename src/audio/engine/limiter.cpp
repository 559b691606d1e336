#include "audio/engine/limiter.hpp"

#include <cmath>
#include <utility>

namespace gg::audio {
namespace {

constexpr std::size_t kBlockFrames = Limiter::kDelayFrames / 2;
constexpr float kRecoveryPerBlock = fade_step(0.4f) * kBlockFrames;

}  // namespace

void Limiter::apply(std::span<StereoFrame> mix) {
    for (StereoFrame& frame : mix) {
        std::swap(frame, delayed_[oldest_]);
        gain_ = approach(gain_, target_, step_);
        frame.left *= gain_;
        frame.right *= gain_;

        oldest_ = (oldest_ + 1) % kDelayFrames;
        if (oldest_ % kBlockFrames == 0) plan_next_block();
    }
}

// The delay line holds the next two blocks. Each block ends at a gain that is low enough for both,
// so every block starts at a safe gain and stays safe.
void Limiter::plan_next_block() {
    float peak = kCeiling;
    for (const StereoFrame& frame : delayed_) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    target_ = std::min(kCeiling / peak, gain_ + kRecoveryPerBlock);
    step_ = std::abs(target_ - gain_) / kBlockFrames;
}

}  // namespace gg::audio
