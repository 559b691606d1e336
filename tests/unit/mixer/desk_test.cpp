#include "mixer/desk.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "unit/mixer/listen.hpp"

namespace gg::mixer {
namespace {

constexpr float kHumLevel = 0.5f;
constexpr float kMusicLevel = 0.125f;
constexpr float kCloseEnough = 1e-5f;

class DeskTest : public ::testing::Test {
protected:
    DeskTest() {
        desk.voices().set_loop(hum, true);
        desk.band().load({{.clip = steady(kMusicLevel, 0.1f)}});
        desk.band().set_playing(true);
    }

    float level_at(const Volumes& volumes) {
        desk.set_volumes(volumes);
        return after(1.0f, desk).left;
    }

    Effect hum{.takes = {steady(kHumLevel, 0.1f)}};
    Desk desk;
};

TEST_F(DeskTest, MusicAndEffectsAreTurnedDownSeparately) {
    EXPECT_NEAR(level_at({}), kHumLevel + kMusicLevel, kCloseEnough);
    EXPECT_NEAR(level_at({.music = 0.0f}), kHumLevel, kCloseEnough);
    EXPECT_NEAR(level_at({.effects = 0.0f}), kMusicLevel, kCloseEnough);
    EXPECT_EQ(level_at({.master = 0.0f}), 0.0f);
}

TEST_F(DeskTest, HalfVolumeIsTwelveDecibelsDown) {
    EXPECT_NEAR(level_at({.master = 0.5f}), (kHumLevel + kMusicLevel) / 4, kCloseEnough);
}

TEST_F(DeskTest, AChangeOfVolumeDoesNotJump) {
    const float before = level_at({});
    desk.set_volumes({.master = 0.0f});
    EXPECT_GT(after(0.005f, desk).left, before / 2);
}

TEST_F(DeskTest, AVolumeOutOfRangeIsClampedAndOneThatIsNotANumberIsIgnored) {
    const float not_a_number = std::numeric_limits<float>::quiet_NaN();
    EXPECT_NEAR(level_at({.master = not_a_number, .music = -1.0f, .effects = 9.0f}), kHumLevel,
                kCloseEnough);
}

}  // namespace
}  // namespace gg::mixer
