#include "audio/engine/voice_pool.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "unit/audio/signals.hpp"

namespace gg::audio {
namespace {

constexpr float kLevel = 0.125f;

SoundEffect long_effect(int max_voices) {
    return {.takes = {constant_clip(kLevel, 5.0f)}, .max_voices = max_voices};
}

SoundEffect three_rising_takes() {
    return {.takes = {constant_clip(kLevel, 0.1f), constant_clip(2 * kLevel, 0.1f),
                      constant_clip(3 * kLevel, 0.1f)}};
}

TEST(VoicePool, AHundredAtOnceAreAsLoudAsTheLoudestOfThem) {
    SoundEffect coin = long_effect(4);
    VoicePool voices;
    for (int i = 0; i < 100; ++i) voices.play(coin, {.gain = i == 50 ? 1.0f : 0.5f});
    EXPECT_EQ(last_frame_after(0.1f, voices).left, kLevel);
}

TEST(VoicePool, RepeatsPileUpOnlyToTheLimitOfTheirOwnSound) {
    SoundEffect coin = long_effect(3);
    SoundEffect shot = long_effect(1);
    VoicePool voices;
    for (int played = 1; played <= 6; ++played) {
        voices.play(coin, {});
        EXPECT_EQ(last_frame_after(0.1f, voices).left,
                  static_cast<float>(std::min(played, 3)) * kLevel);
    }
    voices.play(shot, {});
    EXPECT_EQ(last_frame_after(0.1f, voices).left, 4 * kLevel);
}

TEST(VoicePool, EveryTakeIsUsedAndNoneTwiceRunning) {
    SoundEffect effect = three_rising_takes();
    VoicePool voices;
    std::set<float> heard;
    float previous = 0.0f;
    for (int i = 0; i < 50; ++i) {
        voices.play(effect, {});
        const float level = last_frame_after(0.1f, voices).left;
        EXPECT_NE(level, previous);
        heard.insert(level);
        previous = level;
    }
    EXPECT_EQ(heard.size(), 3);
}

TEST(VoicePool, AStepPicksItsTakeOrTheLast) {
    SoundEffect scale = three_rising_takes();
    VoicePool voices;
    voices.play(scale, {.step = 1});
    EXPECT_EQ(last_frame_after(0.1f, voices).left, 2 * kLevel);
    voices.play(scale, {.step = 40});
    EXPECT_EQ(last_frame_after(0.1f, voices).left, 3 * kLevel);
}

TEST(VoicePool, PanningQuietensTheFarSide) {
    SoundEffect effect = long_effect(1);
    VoicePool voices;
    voices.play(effect, {.pan = 0.5f});
    const StereoFrame frame = last_frame_after(0.1f, voices);
    EXPECT_EQ(frame.left, kLevel / 2);
    EXPECT_EQ(frame.right, kLevel);
}

TEST(VoicePool, APlacementThatIsNotANumberIsSilent) {
    SoundEffect effect = long_effect(1);
    VoicePool voices;
    voices.play(effect, {.pan = std::numeric_limits<float>::quiet_NaN()});
    EXPECT_EQ(last_frame_after(0.1f, voices).left, 0.0f);
}

TEST(VoicePool, ALoopFadesInGoesRoundAndFadesOut) {
    const SoundEffect hum{.takes = {constant_clip(kLevel, 0.1f)}};
    VoicePool voices;
    voices.set_loop(hum, true);
    EXPECT_LT(last_frame_after(0.01f, voices).left, kLevel / 2);
    voices.set_loop(hum, true);
    EXPECT_EQ(last_frame_after(1.0f, voices).left, kLevel);
    voices.set_loop(hum, false);
    EXPECT_GT(last_frame_after(0.01f, voices).left, kLevel / 2);
    EXPECT_EQ(last_frame_after(1.0f, voices).left, 0.0f);
}

}  // namespace
}  // namespace gg::audio
