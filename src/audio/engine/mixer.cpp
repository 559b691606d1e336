#include "audio/engine/mixer.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

#include "audio/engine/audio_device.hpp"
#include "audio/engine/decode.hpp"
#include "audio/engine/mix_bus.hpp"
#include "audio/engine/mod_sounds.hpp"
#include "audio/engine/sound_cache.hpp"
#include "audio/engine/sound_catalog.hpp"
#include "core/text.hpp"
#include "platform/background_job.hpp"

namespace gg::audio {
namespace {

std::vector<Stem> decode_stems(const Music& music, const std::atomic<bool>& cancelled) {
    std::vector<Stem> stems;
    for (const MusicLayer& layer : music.layers) {
        if (cancelled) break;
        try {
            Clip clip = decode_music(layer.file);
            if (music.loop_seconds > 0.0f) trim_to_loop(clip, music.loop_seconds);
            stems.push_back({std::move(clip), music.volume, layer.full_at_intensity});
        } catch (const InputError& error) {
            // A damaged layer should not end a game in progress.
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    return stems;
}

}  // namespace

// Member order matters: the device's callback uses the members above it, and the decoding task
// reads the catalog.
struct Mixer::State {
    State(const AssetRoots& roots, MixerOutput output) : catalog(read_catalog(roots)) {
        if (output == MixerOutput::Device)
            device.emplace([this](std::span<StereoFrame> mix) { fill(mix); });
    }

    bool audible() const { return !device || device->is_open(); }
    void fill(std::span<StereoFrame> mix);
    void update_music();

    SoundCatalog catalog;
    SoundCache cache{catalog, decode_effect};

    // Guards the mix bus. The audio thread waits on it, so never decode, free a clip or start a
    // thread while holding it.
    std::mutex mutex;
    MixBus bus;

    std::optional<AudioDevice> device;  // none if the mixer is offline

    const Music* requested_music = nullptr;
    const Music* loaded_music = nullptr;  // in the music player, or being decoded
    std::atomic<bool> closing = false;
    std::future<std::vector<Stem>> decoding;
};

void Mixer::State::fill(std::span<StereoFrame> mix) {
    const std::scoped_lock lock(mutex);
    bus.mix_into(mix);
}

// The old music fades out and is freed before the new music is decoded, so only one piece is in
// memory at a time.
void Mixer::State::update_music() {
    if (!audible()) return;
    std::optional<std::vector<Stem>> decoded;
    if (decoding.valid()) {
        // An offline mixer waits, so that its sound does not depend on the machine's speed.
        if (device && !is_finished(decoding)) return;
        decoded = decoding.get();
    }
    std::vector<Stem> old_stems;
    {
        const std::scoped_lock lock(mutex);
        MusicPlayer& player = bus.music_player();
        if (decoded) player.load(std::move(*decoded));
        player.set_playing(requested_music == loaded_music);
        if (requested_music == loaded_music || !player.silent()) return;
        old_stems = player.load({});
    }
    old_stems.clear();
    loaded_music = requested_music;
    if (!loaded_music) return;
    decoding =
        run_in_background([this, &music = *loaded_music] { return decode_stems(music, closing); });
}

Mixer::Mixer(const AssetRoots& roots, MixerOutput output)
    : state_(std::make_unique<State>(roots, output)) {
    if (!roots.folders.empty()) validate_mod_sounds(state_->catalog, roots.folders.front());
}

Mixer::~Mixer() {
    state_->closing = true;
}

bool Mixer::audible() const {
    return state_->audible();
}

std::string Mixer::error() const {
    return state_->device ? state_->device->error() : "";
}

bool Mixer::has(std::string_view sound) const {
    return state_->cache.is_defined(sound);
}

void Mixer::set_volumes(const Volumes& volumes) {
    const std::scoped_lock lock(state_->mutex);
    state_->bus.set_volumes(volumes);
}

void Mixer::play(std::string_view sound, const PlayParams& params) {
    SoundEffect* effect = audible() ? state_->cache.fetch(sound, params.step) : nullptr;
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->bus.voices().play(*effect, params);
}

void Mixer::set_loop(std::string_view sound, bool on) {
    if (!audible()) return;
    const SoundEffect* effect = on ? state_->cache.fetch(sound) : state_->cache.find(sound);
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->bus.voices().set_loop(*effect, on);
}

void Mixer::play_music(std::string_view music) {
    const auto found = state_->catalog.music.find(trim_lower(music));
    state_->requested_music = found == state_->catalog.music.end() ? nullptr : &found->second;
    state_->update_music();
}

void Mixer::set_intensity(float intensity) {
    const std::scoped_lock lock(state_->mutex);
    state_->bus.music_player().set_intensity(intensity);
}

void Mixer::duck_music() {
    const std::scoped_lock lock(state_->mutex);
    state_->bus.music_player().duck();
}

void Mixer::update(float seconds) {
    if (state_->device) state_->device->update(seconds);
    state_->update_music();

    // Only this thread starts voices, so the copy includes every voice that can still be playing.
    VoicePool playing;
    {
        const std::scoped_lock lock(state_->mutex);
        // Sounds interrupted by a lost device must not resume on the next one.
        if (!audible()) state_->bus.voices() = {};
        state_->bus.music_player().update(seconds);
        playing = state_->bus.voices();
    }
    state_->cache.update(seconds, playing);
}

void Mixer::mix_into(std::span<StereoFrame> mix) {
    state_->fill(mix);
}

}  // namespace gg::audio
