#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "mixer/catalog.hpp"
#include "mixer/voices.hpp"

namespace gg::mixer {

// The effects that are in memory. Each is decoded when first wanted, and freed when long unheard.
class Shelf {
public:
    static constexpr float kKeptSeconds = 90.0f;

    // It throws InputError for a damaged file.
    using Decoder = std::function<Clip(const AudioFile&)>;

    // The catalog must outlive this.
    Shelf(const Catalog& catalog, Decoder decode)
        : catalog_(&catalog), decode_(std::move(decode)) {}

    // Null for an unknown id, and for a damaged sound, which is reported once on standard error.
    // So as not to hold up a frame, each call decodes one more take, and any up to `needed_take`.
    Effect* fetch(std::string_view sound, int needed_take = 0);
    // Null unless it is in memory already.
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
