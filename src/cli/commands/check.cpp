#include <iostream>
#include <numeric>
#include <set>

#include "audio/engine/mod_sounds.hpp"
#include "cli/balance/stats.hpp"
#include "cli/game_options.hpp"
#include "editor/check/check_game.hpp"
#include "editor/check/name_warnings.hpp"
#include "editor/check/report_image.hpp"
#include "render/font.hpp"
#include "render/sprites.hpp"
#include "sim/load_rules.hpp"

namespace gg::cli {
namespace fs = std::filesystem;
namespace {

struct CheckOptions {
    std::vector<std::string> files{};
    std::string campaign{};
    std::string picture{};
    std::int32_t seeds = 1;
    std::int32_t bot_runs = 0;
    bot::Skill skill = bot::Skill::Expert;
};

// A file that is named twice, even by different paths, is checked once.
std::vector<fs::path> distinct_levels(const CheckOptions& options, const AssetPaths& assets) {
    std::vector<fs::path> levels;
    std::set<fs::path> seen;
    for (const std::string& name : options.files) {
        const fs::path path = find_level(assets, name);
        if (seen.insert(assets.files->canonical(path)).second) levels.push_back(path);
    }
    return levels;
}

// With several levels, each gets its own picture: out.png becomes out-1-crypt.png, out-2-garden.png
// and so on.
fs::path picture_path(const fs::path& output, std::span<const fs::path> levels, std::size_t index) {
    if (levels.size() == 1) return output;
    return output.parent_path() / fmt::format("{}-{}-{}{}", output.stem().string(), index + 1,
                                              levels[index].stem().string(),
                                              output.extension().string());
}

// Formats a fault as one line, even if a quoted value contains newlines.
std::string format_fault(const Fault& fault) {
    std::string line = format_diagnostic(fault.where, fault.problem);
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
}

// The game rejects a mod with a broken image, font or sound file, so the check does too.
void require_loadable_assets(const AssetPaths& assets) {
    if (assets.mods.empty()) return;
    const AssetRoots roots = asset_roots(assets);
    render::load_sprites(roots);
    for (const std::string_view font : render::kFontNames) render::load_font(roots, font);
    audio::validate_mod_sounds(audio::read_catalog(roots), roots.folders.front());
}

// Runs the bot on a game, prints the results, and returns its deaths.
std::vector<DeathRecord> run_bot_trials(const check::CheckTarget& target, const AssetPaths& assets,
                                        const Rules& rules, const CheckOptions& options,
                                        const CommonOptions& common) {
    const fs::path& level = target.maps.front();
    const GameOptions game{.mode = target.campaign.empty() ? Mode::Level : Mode::Campaign,
                           .campaign = target.campaign};
    SweepConfig config{assets, rules, setup_from(game, common), level, options.skill};
    config.setup.explicit_level = target.campaign.empty();
    const SweepResults sweep = play_sweep(config, options.bot_runs, 0);
    const BalanceStats stats = compute_balance_stats(sweep.records, rules, game.mode);

    std::string line =
        fmt::format("{}: the {} bot won {} of {}", level.string(),
                    name_in(bot::kSkillNames, options.skill), stats.wins, stats.runs);
    if (stats.wins > 0)
        line += fmt::format(", in a median of {:.0f} s", stats.median_win_minutes * 60);
    for (const auto& [cause, runs] : stats.loss_causes)
        line += fmt::format("; lost {} to {}", runs, cause);
    if (!stats.stuck_runs.empty())
        line += fmt::format("; gave up {} (first: {})", stats.stuck_runs.size(),
                            stats.stuck_runs.front());
    std::cout << line << '\n';

    std::vector<DeathRecord> deaths;
    for (const RunRecord& record : sweep.records)
        deaths.insert(deaths.end(), record.deaths.begin(), record.deaths.end());
    return deaths;
}

// A death names its map by the end of its path.
std::vector<Vec2> deaths_in(const fs::path& map, std::span<const DeathRecord> deaths) {
    const std::string path = trim_lower(fs::absolute(map).lexically_normal().generic_string());
    std::vector<Vec2> positions;
    for (const DeathRecord& death : deaths) {
        if (path.ends_with("/" + trim_lower(death.map))) positions.push_back(death.position);
    }
    return positions;
}

// One run of the command.
class CheckRun {
public:
    CheckRun(const CheckOptions& options, const CommandContext& context)
        : options_(&options),
          context_(&context),
          assets_(context.assets()),
          rules_(load_rules(asset_roots(assets_))),
          first_seed_(context.options().seed.value_or(1)) {}

    ExitStatus run() {
        require_loadable_assets(assets_);
        check::GameChecker checker(assets_, rules_);
        const check::CheckPlan plan = make_plan();
        print_faults(check::check_asset_names(assets_, rules_, checker.asset_ids()));
        print_faults(plan.faults);

        std::vector<std::string> summaries;
        for (const check::CheckTarget& target : plan.targets) {
            try {
                const check::GameReport report = check_seeds(checker, target);
                present(target, report.linked);
                summaries.push_back(check::summarize(target, report));
            } catch (const InputError& error) {
                print_error(error.what());
            }
        }
        if (status_ != Success) return status_;
        for (const std::string& summary : summaries) std::cout << summary << '\n';
        if (summaries.empty()) std::cout << assets_.mods.back().string() << ": no faults\n";
        return status_;
    }

private:
    // It also decides which maps get a picture: those that were named, or else all.
    check::CheckPlan make_plan() {
        pictured_ = distinct_levels(*options_, assets_);
        if (!pictured_.empty()) return check::plan_levels(assets_, rules_, pictured_);
        const Value campaign{"--campaign", options_->campaign, {"gravegoods"}};
        check::CheckPlan plan =
            campaign.text.empty()
                ? check::plan_mods(assets_, rules_, first_seed_)
                : check::plan_campaign(assets_, rules_, rules_.campaigns.require(campaign));
        for (const check::CheckTarget& target : plan.targets) {
            for (const fs::path& map : target.maps) {
                if (!picture_index(map)) pictured_.push_back(map);
            }
        }
        return plan;
    }

    std::optional<std::size_t> picture_index(const fs::path& map) const {
        if (options_->picture.empty()) return std::nullopt;
        const fs::path identity = assets_.files->canonical(map);
        for (std::size_t index = 0; index < pictured_.size(); ++index) {
            if (assets_.files->canonical(pictured_[index]) == identity) return index;
        }
        return std::nullopt;
    }

    // Returns the report for the first seed that has a fault, or else for the last seed.
    check::GameReport check_seeds(check::GameChecker& checker,
                                  const check::CheckTarget& target) const {
        std::uint64_t seed = first_seed_;
        check::GameReport report = checker.check(target, seed);
        if (!report.has_plots()) return report;

        const std::vector<std::uint64_t> more = further_seeds(target);
        if (!report.has_faults() && !more.empty()) {
            seed = more[check::find_faulty_seed(checker, target, more).value_or(more.size() - 1)];
            report = checker.check(target, seed);
        }
        if (report.has_faults())
            std::cerr << target.maps.front().string() << ", assembled with --seed " << seed
                      << ":\n";
        return report;
    }

    std::vector<std::uint64_t> further_seeds(const check::CheckTarget& target) const {
        const auto count = static_cast<std::uint64_t>(options_->seeds);
        std::vector<std::uint64_t> seeds(count - 1);
        std::iota(seeds.begin(), seeds.end(), first_seed_ + 1);
        std::copy_if(target.plot_seeds.begin(), target.plot_seeds.end(), std::back_inserter(seeds),
                     [&](std::uint64_t seed) { return seed - first_seed_ >= count; });
        return seeds;
    }

    void present(const check::CheckTarget& target, const check::LinkedMaps& linked) {
        for (const check::LevelReport& report : linked.reports) print_faults(report.faults);
        for (const std::string& error : linked.errors) print_error(error);

        std::vector<DeathRecord> deaths;
        if (options_->bot_runs > 0 && linked.reports.front().access && !linked.has_missing_map)
            deaths = run_bot_trials(target, assets_, rules_, *options_, context_->options());
        for (std::size_t map = 0; map < linked.paths.size(); ++map) {
            const fs::path& level = linked.paths[map];
            const std::optional<std::size_t> index = picture_index(level);
            if (!index) continue;
            const fs::path path = picture_path(options_->picture, pictured_, *index);
            context_->save_png(
                *check::draw_report(linked.reports[map], assets_, deaths_in(level, deaths)), path);
            std::cerr << "The picture of " << level.string() << " is " << path.string() << '\n';
        }
    }

    // A line is printed once, although maps may share a faulty tileset or dialogue.
    void print_faults(const Faults& faults) {
        for (const Fault& fault : faults) {
            const auto [line, is_new] = printed_.insert(format_fault(fault));
            if (is_new) std::cout << *line << '\n';
            status_ = std::max(status_, CheckFailed);
        }
    }

    void print_error(const std::string& error) {
        if (printed_.insert(error).second) std::cerr << error << '\n';
        status_ = BadInput;
    }

    const CheckOptions* options_;
    const CommandContext* context_;
    AssetPaths assets_;
    Rules rules_;
    std::uint64_t first_seed_;
    std::vector<fs::path> pictured_;
    std::set<std::string> printed_;
    ExitStatus status_ = Success;
};

ExitStatus check_levels(const CheckOptions& options, const CommandContext& context) {
    context.require_replaceable_png(options.picture);
    return CheckRun(options, context).run();
}

}  // namespace

void add_check_command(CommandLine& command_line) {
    const auto command = command_line.add(
        "check", "Report the faults in levels, a campaign or a whole mod", check_levels);
    CLI::Option* const levels =
        command.parser.add_option("LEVEL", command.options.files,
                                  "Tiled maps; with none, all that is in each --mod is checked");
    command.parser.add_option("--campaign", command.options.campaign, "Check this campaign")
        ->type_name("ID")
        ->excludes(levels);
    command.parser.parse_complete_callback([command] {
        if (command.options.files.empty() && command.options.campaign.empty() &&
            command.parser.count("--mod") == 0)
            throw CLI::RequiredError("LEVEL");
    });
    command.parser
        .add_option("--picture", command.options.picture,
                    "Also mark the faults on a picture of the map")
        ->type_name("PNG");
    add_value(command.parser, "--seeds", "Assemble a map with plots from this many seeds",
              [command](const Value& value) { command.options.seeds = value.as_int(1); });
    add_value(command.parser, "--bot", "Have the bot play each level this many times",
              [command](const Value& value) { command.options.bot_runs = value.as_int(1); });
    add_skill_option(command.parser, command.options.skill);
}

}  // namespace gg::cli
