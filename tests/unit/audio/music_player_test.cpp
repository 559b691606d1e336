#include "audio/engine/music_player.hpp"

#include <gtest/gtest.h>

#include "unit/audio/signals.hpp"

namespace gg::audio {
namespace {

constexpr float kOrgan = 0.125f;
constexpr float kDrums = 0.25f;
// The upsampler's gain is 6 parts in a million below 1. This is a tenth of a 16-bit step.
constexpr float kRounding = 0.1f / kFullScale;

MusicPlayer playing(Clip organ, Clip drums) {
    MusicPlayer music_player;
    music_player.load(
        {{.clip = std::move(organ)}, {.clip = std::move(drums), .full_at_intensity = 0.8f}});
    music_player.set_playing(true);
    return music_player;
}

TEST(MusicPlayer, AStemJoinsOnceTheIntensityHasEasedUpToIt) {
    MusicPlayer music_player = playing(constant_clip(kOrgan, 0.3f), constant_clip(kDrums, 0.3f));
    music_player.set_intensity(1.0f);
    music_player.update(0.1f);
    EXPECT_NEAR(last_frame_after(1.0f, music_player).left, kOrgan, kRounding);
    music_player.update(5.0f);
    EXPECT_NEAR(last_frame_after(1.0f, music_player).left, kOrgan + kDrums, kRounding);
}

TEST(MusicPlayer, AStemThatJoinsLateIsInSyncEvenIfItIsShort) {
    constexpr std::int16_t kBeat = 1000;
    const auto heard_after_joining = [](MusicPlayer music_player) {
        last_frame_after(1.0f, music_player);
        music_player.set_intensity(1.0f);
        music_player.update(5.0f);
        last_frame_after(1.0f, music_player);

        std::vector<StereoFrame> mix(140);
        music_player.mix_into(mix);
        Clip heard;
        for (const StereoFrame& frame : mix) heard.push_back(to_sample(frame.left));
        return heard;
    };

    const Clip heard = heard_after_joining(playing({kBeat, 0, 0, 0, 0, 0, 0}, {kBeat, 0, 0}));
    EXPECT_EQ(heard, heard_after_joining(playing({2 * kBeat, 0, 0, 0, 0, 0, 0}, {})));
    EXPECT_EQ(std::ranges::count_if(heard, [](int sample) { return sample > 1.5 * kBeat; }), 10);
}

TEST(MusicPlayer, ALoopStartsWithWhatWasRecordedPastItsEnd) {
    Clip clip = constant_clip(kOrgan, 1.1f, kMusicSamplesPerSecond);
    clip.front() = 0;  // as decoding might leave it
    trim_to_loop(clip, 1.0f);
    EXPECT_EQ(clip, constant_clip(kOrgan, 1.0f, kMusicSamplesPerSecond));
}

// An image of the tone, or a click at the seam or between buffers, would show as an error.
TEST(MusicPlayer, AToneStaysPureThroughItsSeamAndAcrossBuffersOfAnyLength) {
    for (const double hz : {100.0, 3'000.0, 9'500.0}) {
        MusicPlayer music_player = playing(tone(hz, kMusicSamplesPerSecond), {});
        last_frame_after(1.5f, music_player);

        Clip heard;
        while (heard.size() < kFramesPerSecond) {
            std::vector<StereoFrame> mix(333);
            music_player.mix_into(mix);
            for (const StereoFrame& frame : mix) heard.push_back(to_sample(frame.left));
        }
        heard.erase(heard.begin(),
                    heard.begin() + static_cast<std::ptrdiff_t>(Upsampler().delay_frames()));
        EXPECT_LT(worst_error(heard, tone(hz, kFramesPerSecond)), kInaudible) << hz;
    }
}

TEST(MusicPlayer, LoadingReturnsThePreviousStems) {
    MusicPlayer music_player = playing(constant_clip(kOrgan, 0.3f), constant_clip(kDrums, 0.3f));
    EXPECT_EQ(music_player.load({}).size(), 2);
    EXPECT_EQ(last_frame_after(1.0f, music_player).left, 0.0f);
}

TEST(MusicPlayer, DuckingBrieflyLowersItByFourDecibels) {
    MusicPlayer music_player = playing(constant_clip(kOrgan, 0.3f), {});
    music_player.duck();
    EXPECT_NEAR(last_frame_after(1.0f, music_player).left / kOrgan, 0.63f, 0.01f);
    music_player.update(1.0f);
    EXPECT_NEAR(last_frame_after(1.0f, music_player).left, kOrgan, kRounding);
}

TEST(MusicPlayer, ItFadesOutWhenStopped) {
    MusicPlayer music_player = playing(constant_clip(kOrgan, 0.3f), {});
    last_frame_after(1.0f, music_player);
    music_player.set_playing(false);
    EXPECT_GT(last_frame_after(0.1f, music_player).left, kOrgan / 2);
    EXPECT_EQ(last_frame_after(1.0f, music_player).left, 0.0f);
    EXPECT_TRUE(music_player.silent());
}

}  // namespace
}  // namespace gg::audio
