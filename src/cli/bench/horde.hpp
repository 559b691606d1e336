#pragma once

#include <cstdint>

#include "cli/bench/time_samples.hpp"
#include "content/asset_paths.hpp"

// The benchmarks of a crowd and of loot, with no fighting. docs/speed.md defines them.
namespace gg::cli {

struct HordeResult {
    TimeSamples ticks{};
    double mean_overlap_px = 0.0;
    double overlapping_pairs = 0.0;  // the mean per sample
    std::int32_t in_walls = 0;
};

HordeResult run_horde(const AssetPaths& assets, std::int32_t enemies, bool packed);

struct RestResult {
    TimeSamples in_flight{};
    TimeSamples at_rest{};
};

RestResult run_resting_loot(const AssetPaths& assets, std::int32_t stacks);

}  // namespace gg::cli
