#pragma once

#include "sim/state/scene.hpp"

// Each thing that gives loot rolls dice of its own, which follow from the level's seed and from
// which thing it is. So a seed gives everyone the same haul, whatever they did before.
namespace gg {

// `number` tells a thing from the others of its source. `use` counts the times that it has given.
inline Random haul_stream(const Scene& scene, HaulSource source, std::int64_t number,
                          std::int32_t use = 0) {
    Random stream{scene.seed};
    for (const std::int64_t part : {static_cast<std::int64_t>(source), number, std::int64_t{use}})
        stream = {roll_bits(stream) ^ static_cast<std::uint64_t>(part)};
    return {roll_bits(stream)};
}

// The number for a thing that is being placed, if it has no place in a list that lasts. Its serial
// would not do, because that depends on what else has been made.
inline std::int32_t new_haul_number(Scene& scene, HaulSource source) {
    return scene.hauls_placed[static_cast<std::size_t>(source)]++;
}

}  // namespace gg
