#pragma once

#include <cstdint>

#include "cli/bench/time_samples.hpp"
#include "content/asset_paths.hpp"

namespace gg::cli {

// Times a crowd that finds its way across a map of `tiles` on a side, while a wall is placed and
// removed. docs/speed.md defines it.
TimeSamples run_large_map(const AssetPaths& assets, std::int32_t tiles);

}  // namespace gg::cli
