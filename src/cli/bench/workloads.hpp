#pragma once

#include <cstdint>

#include "content/asset_paths.hpp"

// The workloads that `gravegoods bench` runs through the game's own tick. docs/speed.md defines
// each one.
namespace gg::cli {

struct HordeResult {
    double ms_per_tick = 0.0;
    double mean_overlap_px = 0.0;
    double overlapping_pairs = 0.0;  // the mean per sample
    std::int32_t in_walls = 0;
};

HordeResult run_horde(const AssetPaths& assets, std::int32_t enemies, bool packed);

// Both times are in milliseconds per tick.
struct RestResult {
    double in_flight = 0.0;
    double at_rest = 0.0;
};

RestResult run_resting_loot(const AssetPaths& assets, std::int32_t stacks);

// Returns the CPU time that this process has used, in milliseconds.
double cpu_ms();

}  // namespace gg::cli
