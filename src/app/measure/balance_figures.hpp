#pragma once

#include "app/measure/balance_sweep.hpp"

// What the runs of a sweep add up to.
namespace gg::app {

// Means over the runs that came to one level.
struct StopFigures {
    std::string level{};
    std::int32_t reached = 0;
    std::int32_t survived = 0;
    double seconds = 0.0;  // the median, of those that survived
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

// How the runs that took a gun or a relic fared, less how those did that took another at the same
// stop.
struct ItemEffect {
    std::string item{};
    bool is_gun = false;
    std::int32_t picks = 0;
    Estimate wins{};  // in percentage points
    Estimate hurt{};  // in per cent, of damage taken a minute from then on
    Estimate gold{};  // in per cent, of what the next night paid
};

struct Figures {
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    double game_hours = 0.0;
    double median_minutes = 0.0;
    double median_win_minutes = 0.0;
    double dry_percent = 0.0;  // of the time, with nothing to fire
    double mean_banked = 0.0;
    double median_most_enemies = 0.0;
    std::vector<StopFigures> stops{};                             // of a night shift
    std::vector<std::pair<std::string, std::int32_t>> endings{};  // of lost runs, commonest first
    std::vector<ItemEffect> effects{};                            // of a night shift
    std::vector<std::string> stalls{};
    std::vector<std::string> faults{};
};

Figures figures_of(std::span<const RunRecord> records, const Rules& rules, Mode mode);

}  // namespace gg::app
