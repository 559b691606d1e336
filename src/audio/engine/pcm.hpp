#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gg::audio {

inline constexpr int kFramesPerSecond = 44'100;
// Music is stored at half that rate, which halves its memory use.
inline constexpr int kMusicSamplesPerSecond = kFramesPerSecond / 2;
inline constexpr float kFullScale = 32'768.0f;  // the magnitude of a full-scale 16-bit sample

// A decoded recording: mono, at kFramesPerSecond or, for music, kMusicSamplesPerSecond.
using Clip = std::vector<std::int16_t>;

// One stereo sample of the mix. Full scale is 1, which the mix may exceed before the limiter.
struct StereoFrame {
    float left = 0.0f;
    float right = 0.0f;
};

// Converts seconds to frames, rounding to the nearest.
constexpr std::size_t frames_in(float seconds, int per_second = kFramesPerSecond) {
    const auto half_frames = static_cast<std::size_t>(2.0 * seconds * per_second);
    return (half_frames + 1) / 2;
}

// Returns the per-frame step that moves a gain from 0 to 1 in `seconds`.
constexpr float fade_step(float seconds, int per_second = kFramesPerSecond) {
    return 1.0f / (seconds * static_cast<float>(per_second));
}

// Returns `value` moved towards `target` by at most `step`. Gains are ramped with this, because a
// sudden change clicks.
constexpr float approach(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

inline std::int16_t to_sample(float level) {
    return static_cast<std::int16_t>(
        std::lrint(std::clamp(level * kFullScale, -kFullScale, kFullScale - 1)));
}

inline float sample_at(const Clip& clip, std::size_t frame) {
    return static_cast<float>(clip[frame]) / kFullScale;
}

}  // namespace gg::audio
