#include <iostream>

#include "app/commands.hpp"
#include "cli/balance/chart.hpp"
#include "cli/balance/report.hpp"
#include "gfx/images.hpp"
#include "sim/load_rules.hpp"
#include "sim/runs/progression.hpp"

namespace gg::app {
namespace {

// Makes every gun and relic available, without granting any starting items.
Savings unlock_all_except_gifts(const Rules& rules) {
    Savings savings;
    for (const Id<Unlock> unlock : rules.unlocks.ids()) {
        if (!rules.unlocks[unlock].is_gift) savings.unlocked.push_back(rules.unlocks.name(unlock));
    }
    return savings;
}

SweepConfig sweep_config_from(const Options& options) {
    const SourceLocation command_line{"gravegoods"};
    if (options.mode == Mode::Sandbox)
        Value{"--mode", "sandbox", command_line}.throw_expected("night, endless or arena");

    SweepConfig config{.assets = open_library(options),
                       .setup = setup_from(options),
                       .skill = options.skill,
                       .audit_enabled = options.audit};
    if (!options.habit.empty()) {
        config.habit = static_cast<bot::Habit>(
            Value{"--habit", options.habit, command_line}.as_choice(bot::kHabitNames));
    }
    config.rules = load_rules(asset_roots(config.assets));
    for (const std::string& gift : options.gifts)
        config.gifts.push_back(config.rules.items.require({"--give", gift, command_line}));
    if (options.mode == Mode::Level) config.setup.mode = Mode::Night;
    config.setup.difficulty = difficulty_name(config.rules, config.setup.difficulty);
    config.setup.savings = unlock_all_except_gifts(config.rules);
    return config;
}

}  // namespace

ExitStatus measure_balance(const Options& options) {
    require_replaceable_png(options.output);  // fail before the long sweep
    constexpr std::int32_t kDefaultRuns = 20;
    const SweepConfig config = sweep_config_from(options);
    const SweepResults sweep =
        play_sweep(config, options.runs > 0 ? options.runs : kDefaultRuns, options.jobs);
    const BalanceStats stats =
        compute_balance_stats(sweep.records, config.rules, config.setup.mode);

    // Print the statistics first, so that they are not lost if the chart cannot be written.
    std::cout << (options.json ? script::one_line(balance_json(stats, sweep)) + '\n'
                               : balance_table(stats))
              << std::flush;
    if (!options.output.empty())
        save_png(*draw_balance_chart(stats, sweep.records, config.assets), options.output);
    const bool fails_audit =
        options.audit && !(stats.audit_errors.empty() && stats.stuck_runs.empty());
    return fails_audit ? CheckFailed : Success;
}

}  // namespace gg::app
