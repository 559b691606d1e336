#include "mixer/voices.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "unit/mixer/listen.hpp"

namespace gg::mixer {
namespace {

constexpr float kLevel = 0.125f;

Effect long_effect(int most_voices) {
    return {.takes = {steady(kLevel, 5.0f)}, .most_voices = most_voices};
}

Effect three_rising_takes() {
    return {.takes = {steady(kLevel, 0.1f), steady(2 * kLevel, 0.1f), steady(3 * kLevel, 0.1f)}};
}

TEST(Voices, AHundredAtOnceAreAsLoudAsTheLoudestOfThem) {
    Effect coin = long_effect(4);
    Voices voices;
    for (int i = 0; i < 100; ++i) voices.play(coin, {.gain = i == 50 ? 1.0f : 0.5f});
    EXPECT_EQ(after(0.1f, voices).left, kLevel);
}

TEST(Voices, RepeatsPileUpOnlyToTheLimitOfTheirOwnSound) {
    Effect coin = long_effect(3);
    Effect shot = long_effect(1);
    Voices voices;
    for (int played = 1; played <= 6; ++played) {
        voices.play(coin, {});
        EXPECT_EQ(after(0.1f, voices).left, static_cast<float>(std::min(played, 3)) * kLevel);
    }
    voices.play(shot, {});
    EXPECT_EQ(after(0.1f, voices).left, 4 * kLevel);
}

TEST(Voices, EveryTakeIsUsedAndNoneTwiceRunning) {
    Effect effect = three_rising_takes();
    Voices voices;
    std::set<float> heard;
    float previous = 0.0f;
    for (int i = 0; i < 50; ++i) {
        voices.play(effect, {});
        const float level = after(0.1f, voices).left;
        EXPECT_NE(level, previous);
        heard.insert(level);
        previous = level;
    }
    EXPECT_EQ(heard.size(), 3);
}

TEST(Voices, AStepPicksItsTakeOrTheLast) {
    Effect scale = three_rising_takes();
    Voices voices;
    voices.play(scale, {.step = 1});
    EXPECT_EQ(after(0.1f, voices).left, 2 * kLevel);
    voices.play(scale, {.step = 40});
    EXPECT_EQ(after(0.1f, voices).left, 3 * kLevel);
}

TEST(Voices, PanningQuietensTheFarSide) {
    Effect effect = long_effect(1);
    Voices voices;
    voices.play(effect, {.pan = 0.5f});
    const Frame frame = after(0.1f, voices);
    EXPECT_EQ(frame.left, kLevel / 2);
    EXPECT_EQ(frame.right, kLevel);
}

TEST(Voices, APlacementThatIsNotANumberIsSilent) {
    Effect effect = long_effect(1);
    Voices voices;
    voices.play(effect, {.pan = std::numeric_limits<float>::quiet_NaN()});
    EXPECT_EQ(after(0.1f, voices).left, 0.0f);
}

TEST(Voices, ALoopFadesInGoesRoundAndFadesOut) {
    const Effect hum{.takes = {steady(kLevel, 0.1f)}};
    Voices voices;
    voices.set_loop(hum, true);
    EXPECT_LT(after(0.01f, voices).left, kLevel / 2);
    voices.set_loop(hum, true);
    EXPECT_EQ(after(1.0f, voices).left, kLevel);
    voices.set_loop(hum, false);
    EXPECT_GT(after(0.01f, voices).left, kLevel / 2);
    EXPECT_EQ(after(1.0f, voices).left, 0.0f);
}

}  // namespace
}  // namespace gg::mixer
