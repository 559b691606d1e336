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

std::vector<Part> decode_parts(const Music& music, const std::atomic<bool>& abandoned) {
    std::vector<Part> parts;
    for (const Layer& layer : music.layers) {
        if (abandoned) break;
        try {
            Clip clip = decode_music(layer.file);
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

// The order matters: the device plays what is above it, and decoding reads the catalog.
struct Mixer::State {
    explicit State(std::span<const std::filesystem::path> roots) : catalog(read_catalog(roots)) {}

    void fill(std::span<Frame> mix);
    void follow_wanted_music();

    Catalog catalog;
    Shelf shelf{catalog, decode_effect};

    // Guards the desk. The audio thread waits for it, so whoever holds it decodes nothing, frees no
    // recording and starts no thread.
    std::mutex mutex;
    Desk desk;

    Device device{[this](std::span<Frame> mix) { fill(mix); }};

    const Music* wanted_music = nullptr;
    const Music* held_music = nullptr;  // in the band, or on its way there
    std::atomic<bool> closing = false;
    std::future<std::vector<Part>> decoding;
};

void Mixer::State::fill(std::span<Frame> mix) {
    const std::scoped_lock lock(mutex);
    desk.add_to(mix);
}

// The old music fades and is freed before the new is decoded, so only one is ever in memory.
void Mixer::State::follow_wanted_music() {
    if (!device.is_open()) return;
    std::optional<std::vector<Part>> decoded;
    if (decoding.valid()) {
        if (decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        decoded = decoding.get();
    }
    std::vector<Part> finished_with;
    {
        const std::scoped_lock lock(mutex);
        Band& band = desk.band();
        if (decoded) band.load(std::move(*decoded));
        band.set_playing(wanted_music == held_music);
        if (wanted_music == held_music || !band.silent()) return;
        finished_with = band.load({});
    }
    finished_with.clear();
    held_music = wanted_music;
    if (!held_music) return;
    decoding = std::async(std::launch::async,
                          [this, &music = *held_music] { return decode_parts(music, closing); });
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

void Mixer::play(std::string_view sound, const Placement& placement) {
    Effect* effect = audible() ? state_->shelf.fetch(sound, placement.step) : nullptr;
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->desk.voices().play(*effect, placement);
}

void Mixer::set_loop(std::string_view sound, bool on) {
    if (!audible()) return;
    const Effect* effect = on ? state_->shelf.fetch(sound) : state_->shelf.find(sound);
    if (!effect) return;
    const std::scoped_lock lock(state_->mutex);
    state_->desk.voices().set_loop(*effect, on);
}

void Mixer::play_music(std::string_view music) {
    const auto found = state_->catalog.music.find(folded(music));
    state_->wanted_music = found == state_->catalog.music.end() ? nullptr : &found->second;
    state_->follow_wanted_music();
}

void Mixer::set_intensity(float share) {
    const std::scoped_lock lock(state_->mutex);
    state_->desk.band().set_intensity(share);
}

void Mixer::duck_music() {
    const std::scoped_lock lock(state_->mutex);
    state_->desk.band().duck();
}

void Mixer::update(float seconds) {
    state_->device.update(seconds);
    state_->follow_wanted_music();

    // Only this thread starts voices, so the copy has all that can still be sounding.
    Voices sounding;
    {
        const std::scoped_lock lock(state_->mutex);
        // What a lost device cut short must not be finished on the next one.
        if (!audible()) state_->desk.voices() = {};
        state_->desk.band().update(seconds);
        sounding = state_->desk.voices();
    }
    state_->shelf.update(seconds, sounding);
}

}  // namespace gg::mixer
