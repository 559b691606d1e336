#include <iostream>

#include "app/commands.hpp"
#include "app/measure/balance_chart.hpp"
#include "app/measure/balance_report.hpp"
#include "media/images.hpp"
#include "sim/runs/journey.hpp"

namespace gg::app {
namespace {

// Every gun and relic can turn up, but nothing is given at the start.
Savings all_unlocks_but_gifts(const Rules& rules) {
    Savings savings;
    for (const Id<Unlock> unlock : rules.unlocks.ids()) {
        if (!rules.unlocks[unlock].is_gift) savings.unlocked.push_back(rules.unlocks.name(unlock));
    }
    return savings;
}

Trial trial_from(const Options& options) {
    const Where command_line{"gravegoods"};
    if (options.mode == Mode::Sandbox)
        Value{"--mode", "sandbox", command_line}.refuse("night, endless or arena");

    Trial trial{.library = open_library(options),
                .setup = setup_from(options),
                .skill = options.skill,
                .audits = options.audit};
    if (!options.habit.empty()) {
        trial.habit = static_cast<bot::Habit>(
            Value{"--habit", options.habit, command_line}.choice(bot::kHabitNames));
    }
    trial.rules = load_rules(asset_roots(trial.library));
    for (const std::string& gift : options.gifts)
        trial.gifts.push_back(trial.rules.items.require({"--give", gift, command_line}));
    if (options.mode == Mode::Level) trial.setup.mode = Mode::Night;
    trial.setup.difficulty = difficulty_name(trial.rules, trial.setup.difficulty);
    trial.setup.savings = all_unlocks_but_gifts(trial.rules);
    return trial;
}

}  // namespace

ExitStatus measure_balance(const Options& options) {
    media::require_replaceable_png(options.output);  // before the long wait
    constexpr std::int32_t kUsualRuns = 20;
    const Trial trial = trial_from(options);
    const SweepResults sweep =
        play_sweep(trial, options.runs > 0 ? options.runs : kUsualRuns, options.jobs);
    const Figures figures = figures_of(sweep.records, trial.rules, trial.setup.mode);

    // The figures first, so that a chart that cannot be written does not lose them.
    std::cout << (options.json ? autoplay::one_line(balance_json(figures, sweep)) + '\n'
                               : balance_table(figures))
              << std::flush;
    if (!options.output.empty())
        media::save_png(*draw_balance_chart(figures, sweep.records, trial.library), options.output);
    const bool fails_audit = options.audit && !(figures.faults.empty() && figures.stalls.empty());
    return fails_audit ? CheckFailed : Fine;
}

}  // namespace gg::app
