#include "audio/engine/sound_cache.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace gg::audio {
namespace {

SoundEffect make_empty_effect(const Sound& sound) {
    SoundEffect effect{.volume = sound.volume, .max_voices = sound.max_voices};
    // Voices point at takes, so the takes must not move when more are added.
    effect.takes.reserve(sound.takes.size());
    return effect;
}

}  // namespace

const std::string& SoundCache::normalised(std::string_view sound) const {
    assign_trim_lower(id_buffer_, sound);
    return id_buffer_;
}

bool SoundCache::is_defined(std::string_view sound) const {
    return catalog_->sounds.contains(normalised(sound));
}

SoundEffect* SoundCache::fetch(std::string_view sound, int needed_take) {
    const std::string& id = normalised(sound);
    const auto definition = catalog_->sounds.find(id);
    if (definition == catalog_->sounds.end() || damaged_.contains(id)) return nullptr;
    const std::vector<AudioFile>& files = definition->second.takes;

    const auto [entry, is_new] = sounds_.try_emplace(id);
    CachedSound& cached = entry->second;
    if (is_new) cached.effect = make_empty_effect(definition->second);
    cached.idle_seconds = 0.0f;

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

const SoundEffect* SoundCache::find(std::string_view sound) const {
    const auto cached = sounds_.find(normalised(sound));
    if (cached == sounds_.end() || cached->second.effect.takes.empty()) return nullptr;
    return &cached->second.effect;
}

void SoundCache::update(float seconds, const VoicePool& voices) {
    if (!std::isfinite(seconds)) return;
    for (auto& [id, cached] : sounds_) cached.idle_seconds += seconds;
    std::erase_if(sounds_, [&voices](const auto& entry) {
        const CachedSound& cached = entry.second;
        return cached.idle_seconds > kEvictAfterSeconds && !voices.is_playing(cached.effect);
    });
}

}  // namespace gg::audio
