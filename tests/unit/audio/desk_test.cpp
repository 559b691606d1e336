#include <gtest/gtest.h>

#include <limits>

#include "audio/engine/mix_bus.hpp"
#include "unit/audio/listen.hpp"

namespace gg::audio {
namespace {

constexpr float kHumLevel = 0.5f;
constexpr float kMusicLevel = 0.125f;
constexpr float kCloseEnough = 1e-5f;

class DeskTest : public ::testing::Test {
protected:
    DeskTest() {
        bus.voices().set_loop(hum, true);
        bus.music_player().load({{.clip = steady(kMusicLevel, 0.1f)}});
        bus.music_player().set_playing(true);
    }

    float level_at(const Volumes& volumes) {
        bus.set_volumes(volumes);
        return after(1.0f, bus).left;
    }

    SoundEffect hum{.takes = {steady(kHumLevel, 0.1f)}};
    MixBus bus;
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
    bus.set_volumes({.master = 0.0f});
    EXPECT_GT(after(0.005f, bus).left, before / 2);
}

TEST_F(DeskTest, AVolumeOutOfRangeIsClampedAndOneThatIsNotANumberIsIgnored) {
    const float not_a_number = std::numeric_limits<float>::quiet_NaN();
    EXPECT_NEAR(level_at({.master = not_a_number, .music = -1.0f, .effects = 9.0f}), kHumLevel,
                kCloseEnough);
}

}  // namespace
}  // namespace gg::audio
