#include "audio/engine/mix_bus.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "unit/audio/signals.hpp"

namespace gg::audio {
namespace {

constexpr float kHumLevel = 0.5f;
constexpr float kMusicLevel = 0.125f;
constexpr float kCloseEnough = 1e-5f;

class MixBusTest : public ::testing::Test {
protected:
    MixBusTest() {
        bus.voices().set_loop(hum, true);
        bus.music_player().load({{.clip = constant_clip(kMusicLevel, 0.1f)}});
        bus.music_player().set_playing(true);
    }

    float level_at(const Volumes& volumes) {
        bus.set_volumes(volumes);
        return last_frame_after(1.0f, bus).left;
    }

    SoundEffect hum{.takes = {constant_clip(kHumLevel, 0.1f)}};
    MixBus bus;
};

TEST_F(MixBusTest, MusicAndEffectsAreTurnedDownSeparately) {
    EXPECT_NEAR(level_at({}), kHumLevel + kMusicLevel, kCloseEnough);
    EXPECT_NEAR(level_at({.music = 0.0f}), kHumLevel, kCloseEnough);
    EXPECT_NEAR(level_at({.effects = 0.0f}), kMusicLevel, kCloseEnough);
    EXPECT_EQ(level_at({.master = 0.0f}), 0.0f);
}

TEST_F(MixBusTest, HalfVolumeIsTwelveDecibelsDown) {
    EXPECT_NEAR(level_at({.master = 0.5f}), (kHumLevel + kMusicLevel) / 4, kCloseEnough);
}

TEST_F(MixBusTest, AChangeOfVolumeDoesNotJump) {
    const float before = level_at({});
    bus.set_volumes({.master = 0.0f});
    EXPECT_GT(last_frame_after(0.005f, bus).left, before / 2);
}

TEST_F(MixBusTest, AVolumeOutOfRangeIsClampedAndOneThatIsNotANumberIsIgnored) {
    const float not_a_number = std::numeric_limits<float>::quiet_NaN();
    EXPECT_NEAR(level_at({.master = not_a_number, .music = -1.0f, .effects = 9.0f}), kHumLevel,
                kCloseEnough);
}

}  // namespace
}  // namespace gg::audio
