#pragma once

#include "cli/balance/run.hpp"
#include "script/json.hpp"

// Plays night shifts one after another on a new profile, until it has unlocked everything.
namespace gg::cli {

struct CareerRun {
    RunRecord record{};
    std::string character{};
    std::int32_t writ = 0;
    IdList achievements{};
    IdList unlocks{};  // bought in the lodge after the run
    std::optional<std::int32_t> writ_unlocked{};

    // Returns all three kinds in one list.
    IdList earned() const;
};

struct Career {
    std::vector<CareerRun> runs{};
    // The unlocks, and the achievements with a reward, that the profile lacks. Writs do not count.
    IdList still_locked{};
    Stats stats{};
};

// Run i has the setup's seed + i. It shows progress on standard error.
Career play_career(SweepConfig config, std::int32_t max_runs);

std::string career_table(const Career& career);
script::Json career_json(const Career& career, const Rules& rules);

}  // namespace gg::cli
