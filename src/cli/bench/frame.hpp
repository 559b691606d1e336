#pragma once

#include <cstdint>
#include <string>

#include "cli/bench/time_samples.hpp"
#include "content/asset_paths.hpp"

namespace gg::cli {

// Draws `count` enemies and as many coins, as docs/speed.md defines. An empty `level` means
// Endless's map.
TimeSamples run_frames(const AssetPaths& assets, const std::string& level, std::int32_t count);

}  // namespace gg::cli
