#pragma once

#include <array>

#include "audio/engine/pcm.hpp"

// Windowed-sinc resampling. SDL 2.26's own resampler clicks between blocks.
namespace gg::audio {

// The number of input samples on each side of a point that contribute to it.
inline constexpr std::size_t kSincRadius = 24;

// Converts a clip to another rate, filtering out frequencies too high for that rate. The clip is
// treated as a loop, so a seamless loop stays seamless.
Clip resample(Clip clip, int from_rate, int to_rate);

// Doubles the sample rate of a stream, with a delay of kSincRadius samples.
class Upsampler {
public:
    // Returns true before every second `pull`.
    bool needs_sample() const { return !between_samples_; }
    void push(float sample);
    float pull();

private:
    std::array<float, 2 * kSincRadius> recent_{};  // oldest first
    bool between_samples_ = false;
};

}  // namespace gg::audio
