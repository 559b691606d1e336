#include "audio/engine/limiter.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"

namespace gg::audio {
namespace {

constexpr float kMinusOneDecibel = 0.891f;

TEST(Limiter, SuddenPeaksStayUnderMinusOneDecibel) {
    Random random;
    Limiter limiter;
    float peak = 0.0f;
    for (int buffer = 0; buffer < 200; ++buffer) {
        std::vector<StereoFrame> mix(roll_int(random, 1, 9000), StereoFrame{0.3f, -0.3f});
        mix.front().left = roll_between(random, -20.0f, 20.0f);
        mix.back().right = roll_between(random, -3.0f, 3.0f);
        limiter.apply(mix);
        for (const StereoFrame& frame : mix) {
            peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
        }
    }
    EXPECT_LT(peak, kMinusOneDecibel);
    EXPECT_NEAR(peak, Limiter::kCeiling, 0.001f);
}

TEST(Limiter, AQuietMixIsOnlyDelayed) {
    std::vector<StereoFrame> mix(1000);
    mix[10] = {0.5f, -0.8f};
    Limiter().apply(mix);
    EXPECT_EQ(mix[10 + Limiter::kDelayFrames].left, 0.5f);
    EXPECT_EQ(mix[10 + Limiter::kDelayFrames].right, -0.8f);
}

TEST(Limiter, ItRecoversAfterAPeak) {
    std::vector<StereoFrame> mix(frames_in(1.0f), StereoFrame{0.5f, 0.5f});
    mix[1000].left = 5.0f;
    Limiter().apply(mix);
    EXPECT_LT(mix[1500].left, 0.2f);
    EXPECT_EQ(mix.back().left, 0.5f);
}

}  // namespace
}  // namespace gg::audio
