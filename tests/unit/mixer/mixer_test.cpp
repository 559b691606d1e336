#include "mixer/mixer.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <array>

#include "mixer/catalog.hpp"
#include "mixer/decode.hpp"
#include "mixer/device.hpp"
#include "mixer/limiter.hpp"
#include "support/scratch.hpp"

namespace gg::mixer {
namespace {

using gg::testing::project_path;
using gg::testing::refusal;
using gg::testing::Scratch;
using ::testing::HasSubstr;

void use_driver(const char* name) {
    SDL_setenv("SDL_AUDIODRIVER", name, 1);
}

std::array<std::filesystem::path, 1> shipped() {
    return {project_path("assets")};
}

void use_everything(Mixer& mixer) {
    mixer.set_volumes({.music = 0.5f});
    mixer.play("pistol.fire");
    mixer.play("no.such.sound");
    mixer.set_loop("lodestone.hum", true);
    mixer.play_music("graveyard");
    mixer.set_intensity(1.0f);
    mixer.duck_music();
    mixer.update(0.1f);
}

TEST(Mixer, WithNoDeviceItCarriesOnSilently) {
    use_driver("no-such-driver");
    Mixer mixer(shipped());
    use_everything(mixer);
    EXPECT_FALSE(mixer.audible());
    EXPECT_TRUE(mixer.has("pistol.fire"));
    EXPECT_FALSE(mixer.has("no.such.sound"));
}

TEST(Mixer, WithNoDeviceItStillRefusesAFaultyCatalog) {
    use_driver("no-such-driver");
    const Scratch root;
    root.write("sounds/sounds.xml", "<sounds>\n<sound/>\n</sounds>");
    EXPECT_THAT(refusal([&] { Mixer(std::array{root.folder()}); }), HasSubstr("sounds.xml:2: "));
}

TEST(Mixer, ADamagedRecordingInAModIsRefused) {
    use_driver("dummy");
    const Scratch root;
    root.write("sounds/bell.wav", "RIFF, and then nothing of use");
    EXPECT_THAT(refusal([&] {
                    Mixer(std::array{project_path("assets"), root.folder()});
                }),
                HasSubstr("bell.wav: cannot decode"));
}

TEST(Mixer, TheDeviceIsGivenBackEvenInTheMiddleOfPlaying) {
    use_driver("dummy");
    {
        Mixer mixer(shipped());
        use_everything(mixer);
        EXPECT_TRUE(mixer.audible());
    }
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST(Mixer, EveryShippedTakeDecodesAndIsHeard) {
    use_driver("dummy");
    const Device device([](std::span<Frame>) {});
    ASSERT_TRUE(device.is_open());
    const Catalog catalog = read_catalog(shipped());
    for (const auto& [id, sound] : catalog.sounds) {
        for (const AudioFile& take : sound.takes) {
            const Clip clip = device.decode(take);
            const float peak =
                static_cast<float>(*std::max_element(clip.begin(), clip.end())) / kFullScale;
            EXPECT_GT(peak, 0.01f) << take.path;
            EXPECT_LT(peak, Limiter::kCeiling) << take.path;
        }
    }
}

TEST(Mixer, EveryLayerOfShippedMusicFillsItsLoop) {
    const Catalog catalog = read_catalog(shipped());
    ASSERT_FALSE(catalog.music.empty());

    for (const auto& [id, music] : catalog.music) {
        EXPECT_GT(music.loop_seconds, 0.0f) << id;
        const std::size_t length = frames_in(music.loop_seconds, kMusicSamplesPerSecond);
        for (const Layer& layer : music.layers) {
            EXPECT_GT(decode_music(layer.file).size(), length) << id;
        }
    }
}

}  // namespace
}  // namespace gg::mixer
