#include "audio/engine/resample.hpp"

#include <gtest/gtest.h>

#include "unit/audio/signals.hpp"

namespace gg::audio {
namespace {

TEST(Resample, AToneKeepsItsPitchLevelAndLengthFromAnyRate) {
    constexpr double kHz = 1'000.0;
    for (const int from :
         {8'000, 11'025, 22'050, 32'000, 44'099, 44'100, 48'000, 192'000, 767'999}) {
        for (const int to : {kMusicSamplesPerSecond, kFramesPerSecond}) {
            const Clip clip = resample(tone(kHz, from), from, to);
            ASSERT_EQ(clip.size(), to) << from;
            EXPECT_LT(worst_error(clip, tone(kHz, to)), kInaudible) << from << " to " << to;
        }
    }
}

TEST(Resample, FrequenciesTooHighForTheNewRateAreRemovedWithoutAliasing) {
    for (const double hz : {11'500.0, 15'000.0, 21'000.0}) {
        const Clip clip = resample(tone(hz, 48'000), 48'000, kMusicSamplesPerSecond);
        EXPECT_LT(worst_error(clip, Clip(clip.size())), kInaudible) << hz;
    }
}

TEST(Resample, ALoopIsGivenNoSeam) {
    Clip clip = resample_loop(tone(3'000, 48'000), 48'000, kMusicSamplesPerSecond);
    std::rotate(clip.begin(), clip.begin() + kMusicSamplesPerSecond / 2, clip.end());
    EXPECT_LT(worst_error(clip, tone(3'000, kMusicSamplesPerSecond)), kInaudible);
}

TEST(Resample, TheShortestClipDoesNotVanish) {
    EXPECT_EQ(resample({1'000}, 192'000, kMusicSamplesPerSecond).size(), 1);
    EXPECT_EQ(resample_loop({1'000}, 192'000, kMusicSamplesPerSecond), Clip{1'000});
}

TEST(Resample, TheLastSampleIsNotLeftInTheFilter) {
    for (const int from : {1'000, 8'000, 44'099, 48'000, 767'999, 768'000}) {
        const Clip clip = resample(constant_clip(0.5f, 0.1f, from), from, kFramesPerSecond);
        EXPECT_GT(sample_at(clip, clip.size() - 1), 0.005f) << from;
    }
}

}  // namespace
}  // namespace gg::audio
