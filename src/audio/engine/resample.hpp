#pragma once

#include <array>
#include <memory>

#include "audio/engine/pcm.hpp"

struct SpeexResamplerState_;

// Sample rate conversion with SpeexDSP. SDL 2.26's resampler is not good enough: from 48 kHz to
// 22,050 Hz it folds a 15 kHz tone down at full level, and when it doubles 22,050 Hz it distorts a
// 9.5 kHz tone to a signal-to-noise ratio of 11 dB.
namespace gg::audio {

// Converts a clip to another rate, filtering out frequencies too high for that rate.
Clip resample(Clip clip, int from_rate, int to_rate);
// Like resample, but the end of the clip leads into its start, so a seamless loop stays seamless.
Clip resample_loop(Clip loop, int from_rate, int to_rate);

using Resampler = std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)>;

// Converts a stream from kMusicSamplesPerSecond to kFramesPerSecond. Only the constructor
// allocates.
class Upsampler {
public:
    Upsampler();

    // Returns true before every second `pull`.
    bool needs_sample() const { return next_ == output_.size(); }
    void push(float sample);
    float pull() { return output_[next_++]; }
    void reset();

    std::size_t delay_frames() const;

private:
    Resampler resampler_;
    std::array<float, kFramesPerSecond / kMusicSamplesPerSecond> output_{};
    std::size_t next_ = output_.size();
};

}  // namespace gg::audio
