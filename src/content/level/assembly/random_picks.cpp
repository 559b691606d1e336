#include "content/level/assembly/random_picks.hpp"

#include "content/level/level.hpp"
#include "core/text.hpp"

namespace gg {

Random assembly_rng(std::uint64_t seed, AssemblyStream stream) {
    Random seeds{~seed};
    for (int skipped = 0; skipped < static_cast<int>(stream); ++skipped) roll_bits(seeds);
    return {roll_bits(seeds)};
}

std::vector<LayerPick> take_picks(tiled::Map& map) {
    constexpr std::string_view kName = "pick_count";
    std::vector<LayerPick> picks;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        tiled::Properties& properties = map.layers[index].properties;
        const std::optional<Value> count = find_value(properties, kName);
        if (count && count->as_int() > 0)
            picks.push_back({index, static_cast<std::size_t>(count->as_int())});
        std::erase_if(properties,
                      [&](const tiled::Property& each) { return trim_lower(each.name) == kName; });
    }
    return picks;
}

void apply_picks(tiled::Map& map, std::span<const LayerPick> picks, Random& rng) {
    for (const LayerPick& pick : picks) {
        std::vector<tiled::Object>& objects = map.layers[pick.layer].objects;
        std::vector<tiled::Object> kept;
        auto unseen = static_cast<std::int32_t>(objects.size());
        // This is selection sampling: every set of objects is equally likely.
        for (tiled::Object& object : objects) {
            if (std::cmp_less(roll_int(rng, 0, --unseen), pick.count - kept.size()))
                kept.push_back(std::move(object));
        }
        objects = std::move(kept);
    }
}

}  // namespace gg
