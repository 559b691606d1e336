#include "mixer/shelf.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace gg::mixer {
namespace {

Effect make_empty_effect(const Sound& sound) {
    Effect effect{.volume = sound.volume, .most_voices = sound.most_voices};
    // Voices point at takes, so the takes must not move when more are added.
    effect.takes.reserve(sound.takes.size());
    return effect;
}

}  // namespace

Effect* Shelf::fetch(std::string_view sound, int needed_take) {
    const std::string id = folded(sound);
    const auto definition = catalog_->sounds.find(id);
    if (definition == catalog_->sounds.end() || damaged_.contains(id)) return nullptr;
    const std::vector<AudioFile>& files = definition->second.takes;

    const auto [entry, is_new] = held_.try_emplace(id);
    Held& cached = entry->second;
    if (is_new) cached.effect = make_empty_effect(definition->second);
    cached.unheard_seconds = 0.0f;

    std::vector<Clip>& takes = cached.effect.takes;
    const auto last_wanted = std::max<std::size_t>(takes.size(), std::max(needed_take, 0));
    try {
        while (takes.size() <= last_wanted && takes.size() < files.size()) {
            takes.push_back(decode_(files[takes.size()]));
        }
    } catch (const InputError& error) {
        // A damaged sound should not end a game in progress.
        fmt::print(stderr, "{}\n", error.what());
        damaged_.insert(id);
        return nullptr;
    }
    return &cached.effect;
}

const Effect* Shelf::find(std::string_view sound) const {
    const auto cached = held_.find(folded(sound));
    if (cached == held_.end() || cached->second.effect.takes.empty()) return nullptr;
    return &cached->second.effect;
}

void Shelf::update(float seconds, const Voices& voices) {
    if (!std::isfinite(seconds)) return;
    for (auto& [id, cached] : held_) cached.unheard_seconds += seconds;
    std::erase_if(held_, [&voices](const auto& entry) {
        const Held& cached = entry.second;
        return cached.unheard_seconds > kKeptSeconds && !voices.is_sounding(cached.effect);
    });
}

}  // namespace gg::mixer
