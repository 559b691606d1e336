#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "mixer/catalog.hpp"
#include "mixer/voices.hpp"

namespace gg::mixer {

// Caches decoded sound effects. Each is decoded on first use, and freed after kEvictAfterSeconds
// without use.
class Shelf {
public:
    static constexpr float kKeptSeconds = 90.0f;

    // Decodes one file, and throws InputError if it is damaged.
    using Decoder = std::function<Clip(const AudioFile&)>;

    // The catalog must outlive this.
    Shelf(const Catalog& catalog, Decoder decode)
        : catalog_(&catalog), decode_(std::move(decode)) {}

    // Returns null for an unknown id or a damaged sound; the latter is reported once on standard
    // error. To avoid stalling a frame, each call decodes only one more take, or as many as
    // `needed_take` requires.
    Effect* fetch(std::string_view sound, int needed_take = 0);
    // Returns null unless the sound is already cached.
    const Effect* find(std::string_view sound) const;

    void update(float seconds, const Voices& voices);

private:
    struct Held {
        Effect effect{};
        float unheard_seconds = 0.0f;
    };

    const Catalog* catalog_;
    Decoder decode_;
    std::map<std::string, Held> held_;
    std::set<std::string> damaged_;
};

}  // namespace gg::mixer
