#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "audio/engine/sound_catalog.hpp"
#include "audio/engine/voice_pool.hpp"

namespace gg::audio {

// Caches decoded sound effects. Each is decoded on first use, and freed after kEvictAfterSeconds
// without use.
class SoundCache {
public:
    static constexpr float kEvictAfterSeconds = 90.0f;

    // Decodes one file, and throws InputError if it is damaged.
    using DecodeFunction = std::function<Clip(const AudioFile&)>;

    // The catalog must outlive this.
    SoundCache(const SoundCatalog& catalog, DecodeFunction decode)
        : catalog_(&catalog), decode_(std::move(decode)) {}

    bool is_defined(std::string_view sound) const;
    // Returns null for an unknown id or a damaged sound; the latter is reported once on standard
    // error. To avoid stalling a frame, each call decodes only one more take, or as many as
    // `needed_take` requires.
    SoundEffect* fetch(std::string_view sound, int needed_take = 0);
    // Returns null unless the sound is already cached.
    const SoundEffect* find(std::string_view sound) const;

    void update(float seconds, const VoicePool& voices);

private:
    struct CachedSound {
        SoundEffect effect{};
        float idle_seconds = 0.0f;
    };

    // Returns the id as the catalog spells it. The result is valid until the next call.
    const std::string& normalised(std::string_view sound) const;

    const SoundCatalog* catalog_;
    DecodeFunction decode_;
    std::map<std::string, CachedSound> sounds_;
    std::set<std::string> damaged_;
    mutable std::string id_buffer_;  // reused, so that a look-up does not allocate
};

}  // namespace gg::audio
