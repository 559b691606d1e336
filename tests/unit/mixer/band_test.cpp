#include "mixer/band.hpp"

#include <gtest/gtest.h>

#include "unit/mixer/listen.hpp"

namespace gg::mixer {
namespace {

constexpr float kOrgan = 0.125f;
constexpr float kDrums = 0.25f;
constexpr float kRounding = 1e-6f;

Band playing(Clip organ, Clip drums) {
    Band band;
    band.load({{.clip = std::move(organ)}, {.clip = std::move(drums), .joins_at = 0.8f}});
    band.set_playing(true);
    return band;
}

TEST(Band, APartJoinsOnceTheIntensityHasEasedUpToIt) {
    Band band = playing(steady(kOrgan, 0.3f), steady(kDrums, 0.3f));
    band.set_intensity(1.0f);
    band.update(0.1f);
    EXPECT_NEAR(after(1.0f, band).left, kOrgan, kRounding);
    band.update(5.0f);
    EXPECT_NEAR(after(1.0f, band).left, kOrgan + kDrums, kRounding);
}

TEST(Band, APartThatJoinsLateIsInStepEvenIfItIsShort) {
    constexpr std::int16_t kBeat = 1000;
    Band band = playing({kBeat, 0, 0, 0, 0, 0, 0}, {kBeat, 0, 0});
    after(1.0f, band);
    band.set_intensity(1.0f);
    band.update(5.0f);
    after(1.0f, band);

    std::vector<Frame> mix(140);
    band.add_to(mix);
    const auto is_both = [](Frame frame) { return frame.left == 2 * kBeat / kFullScale; };
    EXPECT_EQ(std::count_if(mix.begin(), mix.end(), is_both), 10);
}

TEST(Band, ALoopStartsWithWhatWasRecordedPastItsEnd) {
    Clip clip = steady(kOrgan, 1.1f, kMusicSamplesPerSecond);
    clip.front() = 0;  // as decoding might leave it
    cut_to_loop(clip, 1.0f);
    EXPECT_EQ(clip, steady(kOrgan, 1.0f, kMusicSamplesPerSecond));
}

// An image of the tone, or a click at the seam or between buffers, would show as an error.
TEST(Band, AToneStaysPureThroughItsSeamAndAcrossBuffersOfAnyLength) {
    for (const double hz : {100.0, 3'000.0, 9'500.0}) {
        Band band = playing(tone(hz, kMusicSamplesPerSecond), {});
        after(1.5f, band);

        Clip heard;
        while (heard.size() < kFramesPerSecond) {
            std::vector<Frame> mix(333);
            band.add_to(mix);
            for (const Frame& frame : mix) heard.push_back(to_sample(frame.left));
        }
        heard.erase(heard.begin(), heard.begin() + 2 * kSincReach);
        EXPECT_LT(worst_error(heard, tone(hz, kFramesPerSecond)), kInaudible) << hz;
    }
}

TEST(Band, LoadingHandsBackThePartsThatItHad) {
    Band band = playing(steady(kOrgan, 0.3f), steady(kDrums, 0.3f));
    EXPECT_EQ(band.load({}).size(), 2);
    EXPECT_EQ(after(1.0f, band).left, 0.0f);
}

TEST(Band, DuckingLowersItByFourDecibelsForAMoment) {
    Band band = playing(steady(kOrgan, 0.3f), {});
    band.duck();
    EXPECT_NEAR(after(1.0f, band).left / kOrgan, 0.63f, 0.01f);
    band.update(1.0f);
    EXPECT_NEAR(after(1.0f, band).left, kOrgan, kRounding);
}

TEST(Band, ItFadesOutWhenStopped) {
    Band band = playing(steady(kOrgan, 0.3f), {});
    after(1.0f, band);
    band.set_playing(false);
    EXPECT_GT(after(0.1f, band).left, kOrgan / 2);
    EXPECT_EQ(after(1.0f, band).left, 0.0f);
    EXPECT_TRUE(band.silent());
}

}  // namespace
}  // namespace gg::mixer
