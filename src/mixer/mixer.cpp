#include "mixer/mixer.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

#include "core/text.hpp"
#include "mixer/catalog.hpp"
#include "mixer/decode.hpp"
#include "mixer/desk.hpp"
#include "mixer/device.hpp"
#include "mixer/mod_sounds.hpp"
#include "mixer/shelf.hpp"

namespace gg::mixer {
namespace {

std::vector<Part> decode_stems(const Music& music, const std::atomic<bool>& cancelled) {
    std::vector<Part> stems;
    for (const Layer& layer : music.layers) {
        if (cancelled) break;
        try {
            Clip clip = decode_music(layer.file);
            if (music.loop_seconds > 0.0f) cut_to_loop(clip, music.loop_seconds);
            stems.push_back({std::move(clip), music.volume, layer.joins_at});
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
    explicit State(std::span<const std::filesystem::path> roots) : catalog(read_catalog(roots)) {}

    void fill(std::span<Frame> mix);
    void update_music();

    Catalog catalog;
    Shelf cache{catalog, decode_effect};

    // Guards the mix bus. The audio thread waits on it, so never decode, free a clip or start a
    // thread while holding it.
    std::mutex mutex;
    Desk desk;

    Device device{[this](std::span<Frame> mix) { fill(mix); }};

    const Music* requested_music = nullptr;
    const Music* loaded_music = nullptr;  // in the music player, or being decoded
    std::atomic<bool> closing = false;
    std::future<std::vector<Part>> decoding;
};

void Mixer::State::fill(std::span<Frame> mix) {
    const std::scoped_lock lock(mutex);
    desk.add_to(mix);
}

// The old music fades out and is freed before the new music is decoded, so only one piece is in
// memory at a time.
void Mixer::State::update_music() {
    if (!device.is_open()) return;
    std::optional<std::vector<Part>> decoded;
    if (decoding.valid()) {
        if (decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        decoded = decoding.get();
    }
    std::vector<Part> old_stems;
    {
        const std::scoped_lock lock(mutex);
        Band& player = desk.band();
        if (decoded) player.load(std::move(*decoded));
        player.set_playing(requested_music == loaded_music);
        if (requested_music == loaded_music || !player.silent()) return;
        old_stems = player.load({});
    }
    old_stems.clear();
    loaded_music = requested_music;
    if (!loaded_music) return;
    decoding = std::async(std::launch::async,
                          [this, &music = *loaded_music] { return decode_stems(music, closing); });
}

Mixer::Mixer(std::span<const std::filesystem::path> roots)
    : state_(std::make_unique<State>(roots)) {
    if (!roots.empty()) check_sounds_of_mods(state_->catalog, roots.front());
}

Mixer::~Mixer() {
    state_->closing = true;
}

bool Mixer::audible() const {
    return state_->device.is_open();
}

const std::string& Mixer::fault() const {
    return state_->device.fault();
}

bool Mixer::has(std::string_view sound) const {
    return state_->catalog.sounds.contains(folded(sound));
}

void Mixer::set_volumes(const Volumes& volumes) {
    const std::scoped_lock lock(state_->mutex);
    state_->desk.set_volumes(volumes);
}

void Mixer::play(std::string_view sound, const Placement& params) {
    Effect* effect = audible() ? state_->cache.fetch(sound, params.step) : nullptr;
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->desk.voices().play(*effect, params);
}

void Mixer::set_loop(std::string_view sound, bool on) {
    if (!audible()) return;
    const Effect* effect = on ? state_->cache.fetch(sound) : state_->cache.find(sound);
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->desk.voices().set_loop(*effect, on);
}

void Mixer::play_music(std::string_view music) {
    const auto found = state_->catalog.music.find(folded(music));
    state_->requested_music = found == state_->catalog.music.end() ? nullptr : &found->second;
    state_->update_music();
}

void Mixer::set_intensity(float intensity) {
    const std::scoped_lock lock(state_->mutex);
    state_->desk.band().set_intensity(intensity);
}

void Mixer::duck_music() {
    const std::scoped_lock lock(state_->mutex);
    state_->desk.band().duck();
}

void Mixer::update(float seconds) {
    state_->device.update(seconds);
    state_->update_music();

    // Only this thread starts voices, so the copy includes every voice that can still be playing.
    Voices playing;
    {
        const std::scoped_lock lock(state_->mutex);
        // Sounds interrupted by a lost device must not resume on the next one.
        if (!audible()) state_->desk.voices() = {};
        state_->desk.band().update(seconds);
        playing = state_->desk.voices();
    }
    state_->cache.update(seconds, playing);
}

}  // namespace gg::mixer
