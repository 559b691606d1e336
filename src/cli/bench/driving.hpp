#pragma once

#include "cli/bench/time_samples.hpp"
#include "cli/command_context.hpp"

namespace gg::cli {

// These are times on the clock, and include the pipes and both processes.
struct DrivingResult {
    double rounds_per_second = 0.0;
    TimeSamples resets{};
    double load_ms = 0.0;  // for the command `level`, which `reset` saves
};

// Starts the game as a second process, and drives it as a tester's program would. A round is
// `step 1` and `state players.0`, each with its answer read and parsed before the next is sent.
DrivingResult run_driving(const CommandContext& context, const std::string& level,
                          std::int32_t rounds);

}  // namespace gg::cli
