#pragma once

#include "app/measure/balance_run.hpp"

namespace gg::app {

struct MemorySample {
    double game_hours = 0.0;
    double resident_megabytes = 0.0;
};

struct SweepResults {
    std::vector<RunRecord> records{};    // by seed, however many jobs played them
    std::vector<MemorySample> memory{};  // only of an audit
};

// Plays the setup's seed and those after it, with its progress on standard error. With 0 `jobs`
// there is one on each core.
SweepResults play_sweep(const Trial& trial, std::int32_t runs, std::int32_t jobs);

}  // namespace gg::app
