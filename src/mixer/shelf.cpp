#include "mixer/shelf.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace gg::mixer {
namespace {

Effect with_no_takes(const Sound& sound) {
    Effect effect{.volume = sound.volume, .most_voices = sound.most_voices};
    // Voices point at takes, which must not move when more are added.
    effect.takes.reserve(sound.takes.size());
    return effect;
}

}  // namespace

Effect* Shelf::fetch(std::string_view sound, int needed_take) {
    const std::string id = folded(sound);
    const auto listed = catalog_->sounds.find(id);
    if (listed == catalog_->sounds.end() || damaged_.contains(id)) return nullptr;
    const std::vector<AudioFile>& files = listed->second.takes;

    const auto [place, is_new] = held_.try_emplace(id);
    Held& held = place->second;
    if (is_new) held.effect = with_no_takes(listed->second);
    held.unheard_seconds = 0.0f;

    std::vector<Clip>& takes = held.effect.takes;
    const auto last_wanted = std::max<std::size_t>(takes.size(), std::max(needed_take, 0));
    try {
        while (takes.size() <= last_wanted && takes.size() < files.size()) {
            takes.push_back(decode_(files[takes.size()]));
        }
    } catch (const InputError& error) {
        // The game is under way, and a damaged sound is no reason to end it.
        fmt::print(stderr, "{}\n", error.what());
        damaged_.insert(id);
        return nullptr;
    }
    return &held.effect;
}

const Effect* Shelf::find(std::string_view sound) const {
    const auto held = held_.find(folded(sound));
    if (held == held_.end() || held->second.effect.takes.empty()) return nullptr;
    return &held->second.effect;
}

void Shelf::update(float seconds, const Voices& voices) {
    if (!std::isfinite(seconds)) return;
    for (auto& [id, held] : held_) held.unheard_seconds += seconds;
    std::erase_if(held_, [&voices](const auto& entry) {
        const Held& held = entry.second;
        return held.unheard_seconds > kKeptSeconds && !voices.is_sounding(held.effect);
    });
}

}  // namespace gg::mixer
