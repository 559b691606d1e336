#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "audio/engine/pcm.hpp"

namespace gg::audio {

// A clip that stays at one level, so that a mix of such clips shows which are sounding.
inline Clip constant_clip(float level, float seconds, int rate = kFramesPerSecond) {
    Clip clip(frames_in(seconds, rate), static_cast<std::int16_t>(level * kFullScale));
    return clip;
}

inline constexpr float kToneLevel = 0.5f;
inline constexpr float kInaudible = kToneLevel / 3'000;  // 70 dB below a tone

inline double angle_at(std::size_t sample, double hz, int rate) {
    return 2.0 * std::numbers::pi * hz * static_cast<double>(sample) / rate;
}

// One second of a sine wave.
inline Clip tone(double hz, int rate) {
    Clip clip(rate);
    for (std::size_t sample = 0; sample < clip.size(); ++sample) {
        clip[sample] =
            to_sample(kToneLevel * static_cast<float>(std::sin(angle_at(sample, hz, rate))));
    }
    return clip;
}

// How far `clip` strays from `ideal`, away from the ends where a tone starts and stops.
inline float worst_error(const Clip& clip, const Clip& ideal) {
    const std::size_t margin = ideal.size() / 10;
    float worst = 0.0f;
    for (std::size_t sample = margin; sample < ideal.size() - margin; ++sample) {
        worst = std::max(worst, std::abs(sample_at(clip, sample) - sample_at(ideal, sample)));
    }
    return worst;
}

// Plays `source` for a while, and gives the last frame heard.
template <class Source>
StereoFrame last_frame_after(float seconds, Source& source) {
    std::vector<StereoFrame> mix(frames_in(seconds));
    source.mix_into(mix);
    return mix.back();
}

}  // namespace gg::audio
