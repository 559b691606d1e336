#include "mixer/mixer.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "core/text.hpp"
#include "mixer/band.hpp"
#include "mixer/catalog.hpp"
#include "mixer/device.hpp"
#include "mixer/limiter.hpp"
#include "mixer/voices.hpp"

namespace gg::mixer {
namespace {

Effect decode_effect(const Device& device, const Sound& sound) {
    Effect effect{.volume = sound.volume, .most_voices = sound.most_voices};
    for (const AudioFile& take : sound.takes) effect.takes.push_back(device.decode(take));
    return effect;
}

std::vector<Part> decode_parts(const Device& device, const Music& music,
                               const std::atomic<bool>& abandoned) {
    std::vector<Part> parts;
    for (const Layer& layer : music.layers) {
        if (abandoned) break;
        try {
            Clip clip = device.decode(layer.file);
            if (music.loop_seconds > 0.0f) cut_to_loop(clip, music.loop_seconds);
            parts.push_back({std::move(clip), music.volume, layer.joins_at});
        } catch (const InputError& error) {
            // The game is under way, and a damaged layer is no reason to end it.
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    return parts;
}

}  // namespace

// The order matters: the device plays what is above it, and decoding uses the device.
struct Mixer::State {
    explicit State(std::span<const std::filesystem::path> roots) : catalog(read_catalog(roots)) {}

    void fill(std::span<Frame> mix);
    Effect* find_effect(std::string_view sound);
    void follow_wanted_music();

    Catalog catalog;
    std::map<std::string, Effect> effects;

    std::mutex mutex;  // guards the next three, which the audio thread uses
    Voices voices;
    Band band;
    Limiter limiter;

    Device device{[this](std::span<Frame> mix) { fill(mix); }};

    const Music* wanted_music = nullptr;
    const Music* held_music = nullptr;  // in the band, or on its way there
    std::atomic<bool> closing = false;
    std::future<std::vector<Part>> decoding;
};

void Mixer::State::fill(std::span<Frame> mix) {
    const std::scoped_lock lock(mutex);
    voices.add_to(mix);
    band.add_to(mix);
    limiter.apply(mix);
}

Effect* Mixer::State::find_effect(std::string_view sound) {
    const auto found = effects.find(folded(sound));
    return found == effects.end() ? nullptr : &found->second;
}

// The old music fades and is freed before the new is decoded, so only one is ever in memory.
void Mixer::State::follow_wanted_music() {
    const std::scoped_lock lock(mutex);
    if (decoding.valid()) {
        if (decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        band.load(decoding.get());
    }
    band.set_playing(wanted_music == held_music);
    if (!wanted_music || wanted_music == held_music || !band.silent()) return;

    band.load({});
    held_music = wanted_music;
    decoding = std::async(std::launch::async, [this, &music = *held_music] {
        return decode_parts(device, music, closing);
    });
}

Mixer::Mixer(std::span<const std::filesystem::path> roots)
    : state_(std::make_unique<State>(roots)) {
    if (!audible()) return;
    for (const auto& [id, sound] : state_->catalog.sounds) {
        state_->effects[id] = decode_effect(state_->device, sound);
    }
}

Mixer::~Mixer() {
    state_->closing = true;
}

bool Mixer::audible() const {
    return state_->device.is_open();
}

bool Mixer::has(std::string_view sound) const {
    return state_->catalog.sounds.contains(folded(sound));
}

void Mixer::play(std::string_view sound, const Placement& placement) {
    const std::scoped_lock lock(state_->mutex);
    if (Effect* effect = state_->find_effect(sound)) state_->voices.play(*effect, placement);
}

void Mixer::set_loop(std::string_view sound, bool on) {
    const std::scoped_lock lock(state_->mutex);
    if (const Effect* effect = state_->find_effect(sound)) state_->voices.set_loop(*effect, on);
}

void Mixer::play_music(std::string_view music) {
    if (!audible()) return;
    const auto found = state_->catalog.music.find(folded(music));
    state_->wanted_music = found == state_->catalog.music.end() ? nullptr : &found->second;
    state_->follow_wanted_music();
}

void Mixer::set_intensity(float share) {
    const std::scoped_lock lock(state_->mutex);
    state_->band.set_intensity(share);
}

void Mixer::duck_music() {
    const std::scoped_lock lock(state_->mutex);
    state_->band.duck();
}

void Mixer::update(float seconds) {
    state_->follow_wanted_music();
    const std::scoped_lock lock(state_->mutex);
    state_->band.update(seconds);
}

}  // namespace gg::mixer
