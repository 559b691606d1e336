#pragma once

#include <array>
#include <span>

#include "audio/engine/pcm.hpp"

namespace gg::audio {

// A look-ahead limiter. It delays the mix by 3 ms and lowers the gain just before each peak, to
// keep the output under kCeiling. A quiet mix is only delayed.
class Limiter {
public:
    static constexpr float kCeiling = 0.85f;  // -1.4 dBFS
    static constexpr std::size_t kDelayFrames = 128;

    void apply(std::span<StereoFrame> mix);

private:
    void plan_next_block();

    std::array<StereoFrame, kDelayFrames> delayed_{};
    std::size_t oldest_ = 0;
    float gain_ = 1.0f;
    float target_ = 1.0f;
    float step_ = 0.0f;
};

}  // namespace gg::audio
