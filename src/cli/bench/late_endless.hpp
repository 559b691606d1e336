#pragma once

#include <cstdint>

#include "cli/bench/time_samples.hpp"
#include "content/asset_paths.hpp"

// The benchmark of a whole session late in Endless. docs/speed.md defines it.
namespace gg::cli {

struct LateEndlessResult {
    TimeSamples ticks{};
    std::int64_t allocations = 0;         // while pools and buffers are still growing
    std::int64_t steady_allocations = 0;  // when the same minute is played again
    std::size_t enemies = 0;              // at the end, as is `loot`
    std::size_t loot = 0;
};

// Bots play `seconds` of the game, and the minute after that is timed.
LateEndlessResult run_late_endless(const AssetPaths& assets, std::uint64_t seed,
                                   std::int32_t seconds);

}  // namespace gg::cli
