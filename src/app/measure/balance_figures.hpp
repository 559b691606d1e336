#pragma once

#include "app/measure/balance_sweep.hpp"

// Summary statistics of a balance sweep.
namespace gg::app {

// Means over the runs that reached one level.
struct StopFigures {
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

struct Figures {
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    double game_hours = 0.0;
    double median_minutes = 0.0;
    double median_win_minutes = 0.0;
    double dry_percent = 0.0;  // share of the time with nothing to fire
    double mean_banked = 0.0;
    double median_most_enemies = 0.0;
    std::vector<StopFigures> stops{};                             // night shift only
    std::vector<std::pair<std::string, std::int32_t>> endings{};  // most common first
    std::vector<ItemEffect> effects{};                            // night shift only
    std::vector<std::string> stalls{};
    std::vector<std::string> faults{};
};

Figures figures_of(std::span<const RunRecord> records, const Rules& rules, Mode mode);

}  // namespace gg::app
