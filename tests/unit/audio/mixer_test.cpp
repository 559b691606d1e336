#include "audio/engine/mixer.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <array>
#include <future>

#include "audio/engine/decode.hpp"
#include "audio/engine/limiter.hpp"
#include "audio/engine/sound_catalog.hpp"
#include "platform/files.hpp"
#include "support/eventually.hpp"
#include "support/scratch.hpp"

namespace gg::audio {
namespace {

using gg::testing::error_from;
using gg::testing::eventually;
using gg::testing::project_path;
using gg::testing::Scratch;
using ::testing::HasSubstr;

void use_driver(const char* name) {
    SDL_setenv("SDL_AUDIODRIVER", name, 1);
}

AssetRoots shipped() {
    return {{project_path("assets")}};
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

// SDL's disk driver cannot open a file in a missing folder, and loses one that it cannot write.
void play_into(const std::filesystem::path& file) {
    use_driver("disk");
    SDL_setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
}

bool holds_sound(const std::filesystem::path& file) {
    return std::filesystem::exists(file) &&
           read_bytes(file).find_first_not_of('\0') != std::string::npos;
}

SDL_AudioDeviceID playing_device() {
    constexpr SDL_AudioDeviceID kLastId = 16;
    SDL_AudioDeviceID id = kLastId;
    while (id > 0 && SDL_GetAudioDeviceStatus(id) != SDL_AUDIO_PLAYING) --id;
    return id;
}

TEST(Mixer, ADeviceThatWouldNotOpenIsTriedAgainAndTheMusicThenPlays) {
    const Scratch scratch;
    const std::filesystem::path output = scratch.folder() / "later/output.raw";
    play_into(output);
    Mixer mixer(shipped());
    mixer.play_music("lodge");
    mixer.update(5.0f);
    EXPECT_FALSE(mixer.audible());

    std::filesystem::create_directory(output.parent_path());
    mixer.update(5.0f);
    ASSERT_TRUE(mixer.audible());
    EXPECT_TRUE(eventually([&] {
        mixer.update(0.0f);
        return holds_sound(output);
    }));
}

TEST(Mixer, ADeviceThatGoesAwayIsOpenedAgain) {
    play_into("/dev/full");
    Mixer mixer(shipped());
    ASSERT_TRUE(eventually([&] {
        mixer.update(0.0f);
        return !mixer.audible();
    }));

    const Scratch scratch;
    play_into(scratch.folder() / "output.raw");
    mixer.update(5.0f);
    mixer.play("pistol.fire");
    EXPECT_TRUE(eventually([&] { return holds_sound(scratch.folder() / "output.raw"); }));
}

TEST(Mixer, NoSoundIsDecodedUnderTheAudioLock) {
    use_driver("dummy");
    const Scratch mod;
    mod.write("sounds/bell.ogg", read_bytes(project_path("tests/unit/audio/stereo-tone.ogg")));
    Mixer mixer(AssetRoots{{project_path("assets"), mod.folder()}});
    const SDL_AudioDeviceID device = playing_device();
    ASSERT_NE(device, 0U);

    SDL_LockAudioDevice(device);
    const std::future<void> playing = std::async(std::launch::async, [&] {
        mixer.play("bell");
        use_everything(mixer);
    });
    EXPECT_TRUE(eventually(
        [&] { return playing.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }));
    SDL_UnlockAudioDevice(device);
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
    EXPECT_THAT(error_from([&] { Mixer(AssetRoots{{root.folder()}}); }),
                HasSubstr("sounds.xml:2: "));
}

TEST(Mixer, ADamagedRecordingInAModIsRefusedEvenWithNoDevice) {
    use_driver("no-such-driver");
    const Scratch root;
    root.write("sounds/bell.wav", "RIFF, and then nothing of use");
    EXPECT_THAT(error_from([&] {
                    Mixer(AssetRoots{{project_path("assets"), root.folder()}});
                }),
                HasSubstr("bell.wav: cannot decode"));
}

TEST(Mixer, TheDeviceIsClosedEvenInTheMiddleOfPlaying) {
    use_driver("dummy");
    {
        Mixer mixer(shipped());
        use_everything(mixer);
        EXPECT_TRUE(mixer.audible());
    }
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST(Mixer, EveryShippedTakeDecodesAndIsHeard) {
    const SoundCatalog catalog = read_catalog(shipped());
    for (const auto& [id, sound] : catalog.sounds) {
        for (const AudioFile& take : sound.takes) {
            const Clip clip = decode_effect(take);
            const float peak =
                static_cast<float>(*std::max_element(clip.begin(), clip.end())) / kFullScale;
            EXPECT_GT(peak, 0.01f) << take.path;
            EXPECT_LT(peak, Limiter::kCeiling) << take.path;
        }
    }
}

TEST(Mixer, EveryLayerOfShippedMusicFillsItsLoop) {
    const SoundCatalog catalog = read_catalog(shipped());
    ASSERT_FALSE(catalog.music.empty());

    for (const auto& [id, music] : catalog.music) {
        EXPECT_GT(music.loop_seconds, 0.0f) << id;
        const std::size_t length = frames_in(music.loop_seconds, kMusicSamplesPerSecond);
        for (const MusicLayer& layer : music.layers) {
            EXPECT_GT(decode_music(layer.file).size(), length) << id;
        }
    }
}

}  // namespace
}  // namespace gg::audio
