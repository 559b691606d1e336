#pragma once

#include "cli/balance/sweep.hpp"
#include "cli/balance/variety.hpp"

// Summary statistics of a balance sweep.
namespace gg::cli {

// Means over the runs that reached one level.
struct StopStats {
    std::string level{};
    std::int32_t reached = 0;
    std::int32_t survived = 0;
    double seconds = 0.0;  // the median of the runs that survived
    double boss_seconds = 0.0;
    double hurt = 0.0;
    double gold = 0.0;
    double spent = 0.0;
    double on_sale = 0.0;
    double chests = 0.0;
    double kills = 0.0;
    double clips = 0.0;
    double gained = 0.0;
    double earned = 0.0;
    double median_volley = 0.0;
};

// The figures for all the stops of one night, apart from its markets.
struct NightStats {
    std::int32_t night = 0;
    double median_volley = 0.0;
    double gained = 0.0;  // the mean of the runs that survived the whole night
};

struct Estimate {
    double value = 0.0;
    double error = 0.0;  // the standard error
};

// The difference between the runs that took a gun or a relic and those that took another at the
// same stop.
struct ItemEffect {
    std::string item{};
    bool is_gun = false;
    std::int32_t picks = 0;
    Estimate wins{};  // in percentage points
    Estimate hurt{};  // per cent change in the rate of damage taken afterwards
    Estimate gold{};  // per cent change in the next night's gold
};

struct BalanceStats {
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    double game_hours = 0.0;
    double median_minutes = 0.0;
    double median_win_minutes = 0.0;
    double no_ammo_percent = 0.0;  // share of the time with nothing to fire
    double mean_banked = 0.0;
    double median_peak_enemies = 0.0;
    double median_volley = 0.0;  // in pieces, over every swing that launched any
    double loot_kill_percent = 0.0;
    double median_final_clips = 0.0;
    std::vector<NightStats> nights{};                                 // night shift only
    std::vector<StopStats> stops{};                                   // night shift only
    std::vector<std::pair<std::string, std::int32_t>> loss_causes{};  // most common first
    std::vector<ItemEffect> effects{};                                // night shift only
    VarietyStats variety{};
    std::vector<std::string> stuck_runs{};
    std::vector<std::string> audit_errors{};
};

BalanceStats compute_balance_stats(std::span<const RunRecord> records, const Rules& rules,
                                   Mode mode);

}  // namespace gg::cli
