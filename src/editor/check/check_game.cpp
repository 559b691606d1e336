#include "editor/check/check_game.hpp"

#include <atomic>

#include "editor/check/name_warnings.hpp"
#include "gfx/images.hpp"
#include "platform/background_job.hpp"

namespace gg::check {

bool GameReport::has_faults() const {
    return !linked.errors.empty() ||
           std::any_of(linked.reports.begin(), linked.reports.end(),
                       [](const LevelReport& report) { return !report.faults.empty(); });
}

bool GameReport::has_plots() const {
    return std::any_of(linked.reports.begin(), linked.reports.end(), [](const LevelReport& report) {
        return !report.context->level.plots.empty();
    });
}

GameChecker::GameChecker(const AssetPaths& assets, const Rules& rules)
    : assets_(&assets), rules_(&rules), ids_(check::asset_ids(assets)) {}

GameReport GameChecker::check(const CheckTarget& target, std::uint64_t seed) {
    GameReport game{check_linked_maps(*assets_->files, target.maps.front(), *rules_, seed,
                                      !target.campaign.empty())};
    std::vector<LevelReport>& reports = game.linked.reports;
    const auto has_start = [](const LevelReport& each) {
        return !each.context->level.starts.empty();
    };
    if (!game.linked.has_missing_map && std::all_of(reports.begin(), reports.end(), has_start))
        game.verdict = check_wiring(game.linked);

    for (std::size_t map = 0; map < reports.size(); ++map) {
        LevelReport& report = reports[map];
        const Level& level = report.context->level;
        gfx::drawable_images(level.map.images);  // throws if an image is too large
        check_save_ids_of(report, game.linked.paths[map]);
        for (Fault& fault : check_level_names(level, *rules_, ids_))
            report.faults.push_back(std::move(fault));
        sort_faults(report.faults, level.map.where.file);
    }
    return game;
}

// A map is checked again for each seed and each campaign, and must not clash with itself.
void GameChecker::check_save_ids_of(LevelReport& report, const std::filesystem::path& path) {
    const std::filesystem::path identity = assets_->files->canonical(path);
    SaveIds earlier;
    auto entry = save_ids_.begin();
    for (; entry != save_ids_.end() && entry->first != identity; ++entry)
        earlier.insert(entry->second.begin(), entry->second.end());
    SaveIds own = check_save_ids(report, earlier);
    if (entry == save_ids_.end()) save_ids_.emplace_back(identity, std::move(own));
}

std::optional<std::size_t> find_faulty_seed(const GameChecker& checker, const CheckTarget& target,
                                            std::span<const std::uint64_t> seeds) {
    std::atomic<std::size_t> next = 0;
    // Seeds are handed out in order, so those before a faulty one are all finished.
    const auto find_first = [&] {
        GameChecker own = checker;
        for (std::size_t index = next++; index < seeds.size(); index = next++) {
            try {
                if (!own.check(target, seeds[index]).has_faults()) continue;
            } catch (const InputError&) {
                // The caller checks this seed again, and reports the error.
            }
            next = seeds.size();
            return index;
        }
        return seeds.size();
    };
    std::vector<std::future<std::size_t>> workers(
        std::min<std::size_t>(core_count(), seeds.size()));
    for (std::future<std::size_t>& worker : workers) worker = run_in_background(find_first);
    std::size_t first = seeds.size();
    for (std::future<std::size_t>& worker : workers) first = std::min(first, worker.get());
    return first < seeds.size() ? std::optional(first) : std::nullopt;
}

std::string summarize(const CheckTarget& target, const GameReport& report) {
    const std::size_t maps = report.linked.reports.size();
    const std::string start = fmt::format("{}: no faults{}", target.maps.front().string(),
                                          maps > 1 ? fmt::format(" in {} maps", maps) : "");
    constexpr std::string_view kStopped = "the search reached its limit before it";
    switch (report.verdict) {
        case Verdict::NoEnding:
            return maps > 1 || !target.campaign.empty() ? start + "; no exit ends the game" : start;
        case Verdict::Finishable:
            return start + "; it can be finished";
        case Verdict::KeyOrderUnknown:
            return fmt::format("{}; it can be finished, but {} tried every order of spending keys",
                               start, kStopped);
        case Verdict::ObjectsUnknown:
            return fmt::format("{}; it can be finished, but {} reached every object", start,
                               kStopped);
        case Verdict::Unknown:
            break;
    }
    return fmt::format("{}, but it is not proved that it can be finished: {} found an ending",
                       start, kStopped);
}

}  // namespace gg::check
