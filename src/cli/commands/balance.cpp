#include <iostream>

#include "cli/balance/career.hpp"
#include "cli/balance/chart.hpp"
#include "cli/balance/report.hpp"
#include "cli/game_options.hpp"
#include "content/rules/campaign.hpp"
#include "gfx/images.hpp"
#include "session/campaign_list.hpp"
#include "sim/load_rules.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::cli {
namespace {

struct BalanceOptions {
    GameOptions game{};
    std::optional<std::int32_t> runs{};
    std::int32_t jobs = 0;  // 0 for one on each core
    std::string habit{};
    std::vector<std::string> gifts{};
    bool career = false;
    bool audit = false;
    bool json = false;
    std::string chart{};
};

SweepConfig sweep_config_from(const BalanceOptions& options, const CommandContext& context) {
    const SourceLocation command_line{"gravegoods"};
    const auto allows_editing = [](Mode mode) { return traits_of(mode).allows_editing; };
    if (allows_editing(options.game.mode)) {
        std::vector<Mode> modes = listed_modes();
        std::erase_if(modes, allows_editing);
        Value{"--mode", std::string(name_in(kModeNames, options.game.mode)), command_line}
            .throw_expected(list_modes(modes));
    }

    SweepConfig config{.assets = context.assets(),
                       .setup = setup_from(options.game, context.options()),
                       .skill = options.game.bots.skill,
                       .audit_enabled = options.audit};
    if (!options.habit.empty()) {
        config.habit = static_cast<bot::Habit>(
            Value{"--habit", options.habit, command_line}.as_choice(bot::kHabitNames));
    }
    config.rules = load_rules(asset_roots(config.assets));
    for (const std::string& gift : options.gifts)
        config.gifts.push_back(config.rules.items.require({"--give", gift, command_line}));
    if (options.game.mode == Mode::Level) config.setup.mode = Mode::Night;
    if (options.game.mode == Mode::Campaign) {
        const Catalog<Campaign>& campaigns = config.rules.campaigns;
        const Id<Campaign> id = campaigns.require(
            {"--campaign", campaign_or_first(config.rules, config.setup.campaign), command_line});
        config.setup.campaign = campaigns.name(id);
        config.level = find_campaign_start(config.assets, campaigns[id]);
    }
    config.setup.difficulty = difficulty_name(config.rules, config.setup.difficulty);
    config.setup.savings = savings_without_locks(config.rules);
    return config;
}

ExitStatus measure_career(const BalanceOptions& options, const CommandContext& context) {
    constexpr std::int32_t kMaxCareerRuns = 80;
    const SweepConfig config = sweep_config_from(options, context);
    const Setup& setup = config.setup;
    if (setup.mode != Mode::Night || setup.stop > 0 || setup.writ > 0 ||
        !setup.characters.empty() || !options.gifts.empty() || !options.chart.empty() ||
        options.audit) {
        throw InputError({"gravegoods"},
                         "--career plays whole night shifts as a new player would. It takes no "
                         "other mode, and no --character, --writ, --give, --audit or --chart");
    }
    const Career career = play_career(config, options.runs.value_or(kMaxCareerRuns));
    std::cout << (options.json ? script::one_line(career_json(career, config.rules)) + '\n'
                               : career_table(career));
    return Success;
}

ExitStatus measure_balance(const BalanceOptions& options, const CommandContext& context) {
    constexpr std::int32_t kDefaultRuns = 20;
    if (options.career) return measure_career(options, context);
    context.require_replaceable_png(options.chart);  // fail before the long sweep

    const SweepConfig config = sweep_config_from(options, context);
    const SweepResults sweep =
        play_sweep(config, options.runs.value_or(kDefaultRuns), options.jobs);
    const BalanceStats stats =
        compute_balance_stats(sweep.records, config.rules, config.setup.mode);

    // Print the statistics first, so that they are not lost if the chart cannot be written.
    std::cout << (options.json ? script::one_line(balance_json(stats, sweep)) + '\n'
                               : balance_table(stats))
              << std::flush;
    if (!options.chart.empty())
        context.save_png(*draw_balance_chart(stats, sweep.records, config.assets), options.chart);
    const bool fails_audit =
        options.audit && !(stats.audit_errors.empty() && stats.stuck_runs.empty());
    return fails_audit ? CheckFailed : Success;
}

}  // namespace

void add_balance_command(CommandLine& command_line) {
    constexpr std::int32_t kMaxJobs = 1000;
    const auto command =
        command_line.add("balance", "Have bots play whole runs, and report", measure_balance);
    add_mode_options(command.parser, command.options.game);
    add_value(command.parser, "--runs", "How many; run i has the seed --seed + i",
              [command](const Value& value) { command.options.runs = value.as_int(1); });
    add_value(command.parser, "--jobs", "How many at once; one on each core if left out",
              [command](const Value& value) { command.options.jobs = value.as_int(1, kMaxJobs); });
    command.parser
        .add_option("--habit", command.options.habit, "A way of playing to compare with the usual")
        ->type_name("NAME");
    command.parser
        .add_option("--give", command.options.gifts, "Start each player with this; may be repeated")
        ->type_name("ITEM");
    command.parser.add_flag("--career", command.options.career,
                            "Play a new profile until it has unlocked everything");
    command.parser.add_flag("--audit", command.options.audit, "Check the accounting as they play");
    command.parser.add_flag("--json", command.options.json, "Print JSON in place of a table");
    command.parser.add_option("--chart", command.options.chart, "Also draw the results")
        ->type_name("PNG");
}

}  // namespace gg::cli
