#pragma once

#include "cli/balance/run.hpp"

namespace gg::cli {

struct MemorySample {
    double game_hours = 0.0;
    double resident_megabytes = 0.0;
};

struct SweepResults {
    std::vector<RunRecord> records{};    // in seed order, whatever the number of jobs
    std::vector<MemorySample> memory{};  // sampled only during an audit
};

// Plays `runs` games with consecutive seeds, starting from the setup's, and shows progress on
// standard error. If `jobs` is 0, it runs one job per core.
SweepResults play_sweep(const SweepConfig& config, std::int32_t runs, std::int32_t jobs);

}  // namespace gg::cli
