#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/balance/run.hpp"

// Measures how much night shifts differ from each other, and how each job, boss and relic family
// fares.
namespace gg::cli {

// The runs that took one job, met one boss, or held more of one family than of any other.
struct GroupStats {
    std::string id{};
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    // These describe the job's night or the boss's room, and are 0 for a family.
    std::int32_t lost_there = 0;
    std::int32_t done = 0;  // how often the job gave its prize, or the boss died
    double seconds = 0.0;   // means
    double hurt = 0.0;
    double gained = 0.0;
};

// The ids of what one run held and met.
struct RunContents {
    std::vector<std::string> relics{};
    std::vector<std::string> jobs{};
    std::vector<std::string> bosses{};
};

struct VarietyStats {
    double relics_in_win = 0.0;  // the mean
    // The mean, over pairs of wins, of the relics that both held, against the smaller build.
    double shared_relics_percent = 0.0;
    double banked_in_win = 0.0;
    double tombs_per_run = 0.0;
    std::int32_t losses_to_bosses = 0;
    std::vector<GroupStats> jobs{};
    std::vector<GroupStats> bosses{};
    std::vector<GroupStats> families{};
    std::vector<RunContents> each_run{};
};

RunContents contents_of(const RunRecord& record, const Rules& rules);
VarietyStats compute_variety_stats(std::span<const RunRecord> records, const Rules& rules);

}  // namespace gg::cli
