#include <iostream>
#include <set>

#include "audio/engine/mod_sounds.hpp"
#include "cli/balance/stats.hpp"
#include "cli/game_options.hpp"
#include "editor/check/name_warnings.hpp"
#include "editor/check/report_image.hpp"
#include "gfx/images.hpp"
#include "render/font.hpp"
#include "render/sprites.hpp"
#include "sim/load_rules.hpp"

namespace gg::cli {
namespace fs = std::filesystem;
namespace {

struct CheckOptions {
    std::vector<std::string> files{};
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
        std::error_code error;
        const fs::path identity = fs::weakly_canonical(path, error);
        if (seen.insert(error ? path : identity).second) levels.push_back(path);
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

// Returns the report for the first seed that has a fault, or else for the last seed.
check::LevelReport check_seeds(const AssetPaths& assets, const fs::path& level, const Rules& rules,
                               const check::AssetIds& ids, check::SaveIds& save_ids,
                               std::uint64_t first_seed, std::int32_t seeds) {
    const check::SaveIds earlier = save_ids;
    for (std::int32_t attempt = 0;; ++attempt) {
        const std::uint64_t seed = first_seed + attempt;
        save_ids = earlier;
        check::LevelReport report = check::check_level(*assets.files, level, rules, save_ids, seed);
        const Level& loaded = report.context->level;
        gfx::drawable_images(loaded.map.images);  // throws if an image is too large
        for (Fault& fault : check::check_level_names(loaded, rules, ids))
            report.faults.push_back(std::move(fault));
        sort_faults(report.faults, loaded.map.where.file);

        if (loaded.plots.empty()) return report;
        if (!report.faults.empty())
            std::cerr << level.string() << ", assembled with --seed " << seed << ":\n";
        if (!report.faults.empty() || attempt + 1 == seeds) return report;
    }
}

// Runs the bot on a level, prints the results, and returns the positions of its deaths.
std::vector<Vec2> run_bot_trials(const fs::path& level, const AssetPaths& assets,
                                 const Rules& rules, const CheckOptions& options,
                                 const CommonOptions& common) {
    SweepConfig config{assets, rules, setup_from({}, common), level, options.skill};
    config.setup.explicit_level = true;
    const SweepResults sweep = play_sweep(config, options.bot_runs, 0);
    const BalanceStats stats = compute_balance_stats(sweep.records, rules, Mode::Level);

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

    std::vector<Vec2> deaths;
    for (const RunRecord& record : sweep.records) {
        for (const DeathRecord& death : record.deaths) deaths.push_back(death.position);
    }
    return deaths;
}

ExitStatus check_levels(const CheckOptions& options, const CommandContext& context) {
    context.require_replaceable_png(options.picture);
    const AssetPaths assets = context.assets();
    const Rules rules = load_rules(asset_roots(assets));
    const std::vector<fs::path> levels = distinct_levels(options, assets);

    require_loadable_assets(assets);
    const check::AssetIds ids = check::asset_ids(assets);

    ExitStatus status = Success;
    for (const Fault& fault : check::check_asset_names(assets, rules, ids)) {
        std::cout << format_fault(fault) << '\n';
        status = CheckFailed;
    }
    check::SaveIds save_ids;
    // The lines printed for earlier levels, which may share a faulty tileset with a later one.
    std::set<std::string> printed;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        try {
            const check::LevelReport report =
                check_seeds(assets, levels[index], rules, ids, save_ids,
                            context.options().seed.value_or(1), options.seeds);
            std::set<std::string> lines;
            for (const Fault& fault : report.faults) {
                const std::string& line = *lines.insert(format_fault(fault)).first;
                if (!printed.contains(line)) std::cout << line << '\n';
                status = std::max(status, CheckFailed);
            }
            printed.merge(lines);

            std::vector<Vec2> deaths;
            if (options.bot_runs > 0 && report.access)
                deaths = run_bot_trials(levels[index], assets, rules, options, context.options());
            if (options.picture.empty()) continue;
            const fs::path path = picture_path(options.picture, levels, index);
            context.save_png(*check::draw_report(report, assets, deaths), path);
            std::cerr << "The picture of " << levels[index].string() << " is " << path.string()
                      << '\n';
        } catch (const InputError& error) {
            std::cerr << error.what() << '\n';
            status = BadInput;
        }
    }
    return status;
}

}  // namespace

void add_check_command(CommandLine& command_line) {
    const auto command = command_line.add("check", "Report the faults in levels", check_levels);
    command.parser.add_option("LEVEL", command.options.files, "Tiled maps")->required();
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
