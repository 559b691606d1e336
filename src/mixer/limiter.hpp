#pragma once

#include <array>
#include <span>

#include "mixer/signal.hpp"

namespace gg::mixer {

// Keeps the mix under kCeiling by turning it down just ahead of each peak. It sees ahead by
// delaying the mix 3 ms, and otherwise leaves a quiet one as it is.
class Limiter {
public:
    static constexpr float kCeiling = 0.85f;  // -1.4 dBFS
    static constexpr std::size_t kDelayFrames = 128;

    void apply(std::span<Frame> mix);

private:
    void plan_next_block();

    std::array<Frame, kDelayFrames> delayed_{};
    std::size_t oldest_ = 0;
    float gain_ = 1.0f;
    float target_ = 1.0f;
    float step_ = 0.0f;
};

}  // namespace gg::mixer
