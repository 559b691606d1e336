#include "editor/check/check_plan.hpp"

#include "content/asset_files.hpp"
#include "content/level/linked_levels.hpp"
#include "editor/check/linked_maps.hpp"
#include "tiled/map_files.hpp"

namespace gg::check {
namespace {

using MapPath = std::filesystem::path;
using MapPathSet = std::set<MapPath>;  // of canonical paths

// What planning needs to know of a map. It is all empty for one that cannot be read.
struct MapSummary {
    std::vector<MapPath> links{};
    MapPathSet plots{};
    bool has_unnamed_start = false;
};

class CheckPlanner {
public:
    CheckPlanner(const AssetPaths& assets, const Rules& rules)
        : assets_(&assets), files_(assets.files), rules_(&rules) {}

    CheckPlan& plan() { return plan_; }

    void add_campaign(Id<Campaign> id) {
        const Value& start = rules_->campaigns[id].start;
        if (const std::optional<MapPath> path = start_of(id)) {
            add({linked_from(*path), rules_->campaigns.name(id)});
        } else {
            plan_.faults.push_back(
                {start.where, fmt::format(R"(campaign "{}": start: there is no map "{}")",
                                          rules_->campaigns.name(id), start.text)});
        }
    }

    void add_campaigns_with(std::span<const MapPath> levels) {
        const MapPathSet wanted = canonical_set(levels);
        const auto is_wanted = [&](const MapPath& map) {
            return wanted.contains(files_->canonical(map));
        };
        for (const Id<Campaign> id : rules_->campaigns.ids()) {
            const std::optional<MapPath> start = start_of(id);
            // The game's campaigns have folders of their own, so most checks need not read them.
            if (!start || (rules_->campaigns[id].root == 0 && !has_map_beside(wanted, *start)))
                continue;
            const std::vector<MapPath> maps = linked_from(*start);
            if (std::any_of(maps.begin(), maps.end(), is_wanted)) add_campaign(id);
        }
    }

    // A game starts at the map that leads to the most others. Of maps that lead to one another, it
    // starts at the first that has a start with no name.
    void add_levels(std::span<const MapPath> levels) {
        std::vector<std::pair<std::size_t, CheckTarget>> games;
        for (std::size_t order = 0; order < levels.size(); ++order) {
            if (!is_covered(levels[order])) games.push_back({order, {linked_from(levels[order])}});
        }
        const auto rank = [&](const auto& game) {
            const std::vector<MapPath>& maps = game.second.maps;
            return std::pair(maps.size(), maps.size() > 1 && summary_of(maps[0]).has_unnamed_start);
        };
        std::stable_sort(games.begin(), games.end(),
                         [&](const auto& a, const auto& b) { return rank(a) > rank(b); });
        std::map<std::size_t, CheckTarget> chosen;
        for (auto& [order, target] : games) {
            if (is_covered(target.maps.front())) continue;
            covered_.merge(canonical_set(target.maps));
            chosen[order] = std::move(target);
        }
        for (auto& [order, target] : chosen) plan_.targets.push_back(std::move(target));
    }

    void add_mod_maps(std::uint64_t first_seed) {
        std::vector<MapPath> maps;
        for (const MapPath& mod : assets_->mods) {
            for (MapPath& map : tiled::list_maps_recursive(*files_, mod))
                maps.push_back(std::move(map));
        }
        const MapPathSet own = canonical_set(maps);
        for (const MapPath& frame : game_frames_for_mods()) maps.push_back(frame);
        MapPathSet plots;
        for (const MapPath& map : maps) plots.merge(plots_for(map));
        std::erase_if(maps,
                      [&](const MapPath& map) { return plots.contains(files_->canonical(map)); });
        add_levels(maps);
        for (CheckTarget& target : plan_.targets) add_plot_seeds(target, own, first_seed);
    }

private:
    std::optional<MapPath> start_of(Id<Campaign> id) const {
        try {
            return find_campaign_start(*assets_, rules_->campaigns[id]);
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    bool has_map_beside(const MapPathSet& maps, const MapPath& other) const {
        const MapPath folder = files_->canonical(other).parent_path();
        return std::any_of(maps.begin(), maps.end(),
                           [&](const MapPath& map) { return map.parent_path() == folder; });
    }

    void add(CheckTarget target) {
        covered_.merge(canonical_set(target.maps));
        plan_.targets.push_back(std::move(target));
    }

    bool is_covered(const MapPath& map) const { return covered_.contains(files_->canonical(map)); }

    MapPathSet canonical_set(std::span<const MapPath> maps) const {
        MapPathSet set;
        for (const MapPath& map : maps) set.insert(files_->canonical(map));
        return set;
    }

    MapPathSet plots_of(const MapPath& map, const Level& level) const {
        MapPathSet plots;
        for (const std::string& plot : level.plots)
            plots.insert(files_->canonical(files_->resolve(map.parent_path(), plot)));
        return plots;
    }

    const MapSummary& summary_of(const MapPath& map) {
        const auto [entry, is_new] = summaries_.try_emplace(files_->canonical(map));
        MapSummary& summary = entry->second;
        if (!is_new) return summary;
        try {
            const Level level = parse_level(*files_, map, *rules_).level;
            for (const LevelObject& object : level.objects) {
                const std::optional<MapPath> link = linked_path(*files_, map, object);
                if (link && files_->is_file(*link)) summary.links.push_back(*link);
            }
            summary.plots = plots_of(map, level);
            for (const NamedStart& start : level.named_starts)
                summary.has_unnamed_start = summary.has_unnamed_start || start.name.empty();
        } catch (const InputError&) {
            // The check itself reports this.
        }
        return summary;
    }

    std::vector<MapPath> linked_from(const MapPath& first) {
        std::vector<MapPath> maps{first};
        MapPathSet seen{files_->canonical(first)};
        for (std::size_t next = 0; next < maps.size() && maps.size() <= kMaxLinkedLevels; ++next) {
            for (const MapPath& link : summary_of(maps[next]).links) {
                if (seen.insert(files_->canonical(link)).second) maps.push_back(link);
            }
        }
        return maps;
    }

    // Returns every map in the folders from which a map takes its plots.
    MapPathSet plots_for(const MapPath& map) {
        MapPathSet folders;
        for (const MapPath& plot : summary_of(map).plots) folders.insert(plot.parent_path());
        MapPathSet plots;
        for (const MapPath& folder : folders) {
            plots.merge(canonical_set(tiled::list_maps(*files_, folder)));
            for (const MapPath& added : mod_counterparts(*files_, rules_->roots, folder))
                plots.merge(canonical_set(tiled::list_maps(*files_, added)));
        }
        return plots;
    }

    // Returns the game's own maps to which a mod adds plots.
    std::vector<MapPath> game_frames_for_mods() {
        const auto is_extended = [&](const MapPath& folder) {
            return !mod_counterparts(*files_, rules_->roots, folder).empty();
        };
        std::vector<MapPath> frames;
        for (const MapPath& area : files_->list_folders(assets_->home / "levels")) {
            const std::vector<MapPath> folders = files_->list_folders(area);
            if (std::none_of(folders.begin(), folders.end(), is_extended)) continue;
            for (const MapPath& map : tiled::list_maps(*files_, area)) {
                if (!summary_of(map).plots.empty()) frames.push_back(map);
            }
        }
        return frames;
    }

    void add_plot_seeds(CheckTarget& target, const MapPathSet& own, std::uint64_t first_seed) {
        constexpr std::uint64_t kMaxSeeds = 64;
        MapPathSet unused;
        for (const MapPath& map : target.maps) unused.merge(plots_for(map));
        std::erase_if(unused, [&](const MapPath& plot) { return !own.contains(plot); });
        for (std::uint64_t tried = 0; tried < kMaxSeeds && !unused.empty(); ++tried) {
            const std::size_t before = unused.size();
            try {
                for (const LinkedLevel& each :
                     load_linked_levels(*files_, target.maps[0], *rules_, first_seed + tried)
                         .levels) {
                    for (const MapPath& plot : plots_of(each.path, each.level)) unused.erase(plot);
                }
            } catch (const InputError&) {
                // The check of this seed reports why it does not load.
                unused.clear();
            }
            if (unused.size() < before) target.plot_seeds.push_back(first_seed + tried);
        }
    }

    const AssetPaths* assets_;
    const FileSystem* files_;
    const Rules* rules_;
    CheckPlan plan_;
    MapPathSet covered_;
    std::map<MapPath, MapSummary> summaries_;
};

}  // namespace

CheckPlan plan_campaign(const AssetPaths& assets, const Rules& rules, Id<Campaign> campaign) {
    CheckPlanner planner(assets, rules);
    planner.add_campaign(campaign);
    return std::move(planner.plan());
}

CheckPlan plan_levels(const AssetPaths& assets, const Rules& rules,
                      std::span<const std::filesystem::path> levels) {
    CheckPlanner planner(assets, rules);
    planner.add_campaigns_with(levels);
    planner.add_levels(levels);
    return std::move(planner.plan());
}

CheckPlan plan_mods(const AssetPaths& assets, const Rules& rules, std::uint64_t first_seed) {
    CheckPlanner planner(assets, rules);
    for (const Id<Campaign> id : rules.campaigns.ids()) {
        if (rules.campaigns[id].root > 0) planner.add_campaign(id);
    }
    planner.add_mod_maps(first_seed);
    return std::move(planner.plan());
}

}  // namespace gg::check
