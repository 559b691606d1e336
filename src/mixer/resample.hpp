#pragma once

#include <array>

#include "mixer/signal.hpp"

// Changes of sample rate, by windowed sinc. SDL 2.26's own resampler clicks between blocks.
namespace gg::mixer {

// How many samples on each side of a point are weighed to find its level.
inline constexpr std::size_t kSincReach = 24;

// The same recording at another rate, without what is too high for that rate to hold. It is
// taken to be a loop, so one that had no seam is given none.
Clip resampled(Clip clip, int from_rate, int to_rate);

// Doubles the rate of an endless signal, which it delays by kSincReach samples.
class Doubler {
public:
    // True before every other `pull`.
    bool needs_sample() const { return !between_samples_; }
    void push(float sample);
    float pull();

private:
    std::array<float, 2 * kSincReach> recent_{};  // oldest first
    bool between_samples_ = false;
};

}  // namespace gg::mixer
