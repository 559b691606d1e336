#pragma once

#include "sim/state/scene.hpp"

// Each loot source has its own random stream, derived from the level's seed and the source's
// identity. A seed therefore gives the same haul whatever the players did before.
namespace gg {

// `number` distinguishes sources of the same type. `use` is how many times this one has given loot.
inline Random loot_rng(const Scene& scene, LootSource source, std::int64_t number,
                       std::int32_t use = 0) {
    Random stream{scene.seed};
    for (const std::int64_t part : {static_cast<std::int64_t>(source), number, std::int64_t{use}})
        stream = {roll_bits(stream) ^ static_cast<std::uint64_t>(part)};
    return {roll_bits(stream)};
}

// Returns the number for a newly placed source that has no stable index in a list. Its serial is
// unsuitable, because that depends on what else has been created.
inline std::int32_t new_loot_stream(Scene& scene, LootSource source) {
    return scene.loot_streams_placed[static_cast<std::size_t>(source)]++;
}

}  // namespace gg
