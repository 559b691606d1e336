#include "content/level/plots.hpp"

#include <fmt/format.h>

#include <cmath>

#include "content/asset_files.hpp"
#include "content/level/parse_level.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "tiled/map_files.hpp"
#include "tiled/paste.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxPlots = 1024;

// A plot object, with its rectangle measured in cells.
struct PlotSite {
    std::pair<int, int> order{};
    std::string label{};
    SourceLocation where{};
    std::string folder{};
    tiled::PixelRect cells{};
};

tiled::PixelRect nearest_cells(const tiled::Map& map, const Box& box) {
    const Vec2 cell = tiled::cell_size(map);
    const Vec2 corner = box.min - tiled::bounds_of(map).min;
    const auto to_cells = [](float pixels, float cell_side) {
        return static_cast<int>(std::lround(pixels / cell_side));
    };
    return {to_cells(corner.x, cell.x), to_cells(corner.y, cell.y),
            to_cells(size_of(box).x, cell.x), to_cells(size_of(box).y, cell.y)};
}

void require_on_grid(const tiled::Map& map, const Box& box, const tiled::Object& object) {
    constexpr float kTolerance = 2.0f;
    const Box map_bounds = inflated(tiled::bounds_of(map), kTolerance);
    const auto is_on_grid = [&](Vec2 corner) {
        const Vec2 cell = tiled::cell_size(map);
        return contains(map_bounds, corner) &&
               std::abs(std::remainder(corner.x, cell.x)) <= kTolerance &&
               std::abs(std::remainder(corner.y, cell.y)) <= kTolerance;
    };
    if (is_on_grid(box.min) && is_on_grid(box.max)) return;
    throw InputError(
        object.where,
        fmt::format(
            "{}: a plot must be a rectangle inside the map, with its corners on the tile grid",
            object_label(object)));
}

// A plot with no `plots` property is skipped here; read_objects reports it.
std::vector<PlotSite> find_plot_sites(const tiled::Map& map) {
    std::vector<PlotSite> sites;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (trim_lower(object.class_name) != "plot") continue;
            const std::optional<Value> folder = find_value(object.properties, "plots");
            if (!folder) continue;
            if (sites.size() == kMaxPlots)
                throw InputError(
                    object.where,
                    fmt::format("there are more than the limit of {} plots", kMaxPlots));
            const Box box = bounds_of(tiled::outline_of(map, layer, object).points);
            require_on_grid(map, box, object);
            sites.push_back({object.order(), object_label(object), object.where,
                             std::string(trimmed(folder->text)), nearest_cells(map, box)});
        }
    }
    std::stable_sort(sites.begin(), sites.end(),
                     [](const PlotSite& a, const PlotSite& b) { return a.order < b.order; });
    return sites;
}

// Loads each plot map on first use, and caches it.
class PlotCache {
public:
    PlotCache(const FileSystem& files, const tiled::Map& map, fs::path folder,
              const std::vector<fs::path>& roots)
        : files_(&files), map_(&map), roots_(&roots), folder_(std::move(folder)) {}

    const tiled::Map& load(const std::string& file, const PlotSite& site) {
        const auto known = loaded_.find(file);
        if (known != loaded_.end()) return known->second;
        tiled::Map plot = tiled::read_map(*files_, files_->resolve(folder_, file), site.where);
        if (const std::vector<PlotSite> inner = find_plot_sites(plot); !inner.empty())
            throw InputError(inner.front().where, inner.front().label + ": plots cannot be nested");
        // A plot map has a start only so that it can be played on its own.
        for (tiled::Layer& layer : plot.layers) {
            std::erase_if(layer.objects, [](const tiled::Object& object) {
                return trim_lower(object.class_name) == "player_start";
            });
        }
        return loaded_.emplace(file, std::move(plot)).first->second;
    }

    // A folder may hold maps for plots of several sizes, but a map that fits no plot is an error.
    std::string pick(const PlotSite& site, std::span<const PlotSite> sites, Random& rng) {
        std::vector<std::string> files = shuffled_files(site, rng);
        std::stable_sort(files.begin(), files.end(),
                         [&](const std::string& a, const std::string& b) {
                             return use_counts_[a] < use_counts_[b];
                         });

        for (const std::string& file : files) {
            const tiled::Map& candidate = load(file, site);
            if (std::none_of(sites.begin(), sites.end(),
                             [&](const PlotSite& other) { return fits(candidate, other); })) {
                throw InputError(candidate.where,
                                 fmt::format("this map of {} x {} tiles fits no plot of {}; {} is "
                                             "{} x {} tiles of {} x {} px",
                                             candidate.width, candidate.height, site.where.file,
                                             site.label, site.cells.width, site.cells.height,
                                             map_->tile_width, map_->tile_height));
            }
            if (!fits(candidate, site)) continue;
            ++use_counts_[file];
            return file;
        }
        throw InputError(
            site.where,
            fmt::format("{}: the folder \"{}\" has no map of {} x {} tiles of {} x {} px",
                        site.label, site.folder, site.cells.width, site.cells.height,
                        map_->tile_width, map_->tile_height));
    }

private:
    // Listing a folder reads its files, so each is listed once.
    const std::vector<std::string>& maps_in(const std::string& folder) {
        const auto [entry, is_new] = listings_.try_emplace(folder);
        if (!is_new) return entry->second;
        std::vector<std::string>& names = entry->second;
        const fs::path own = files_->resolve(folder_, folder);
        for (const fs::path& file : tiled::list_maps(*files_, own))
            names.push_back(fmt::format("{}/{}", folder, file.filename().string()));

        for (const fs::path& added : mod_counterparts(*files_, *roots_, own)) {
            for (const fs::path& file : tiled::list_maps(*files_, added)) {
                // A mod's plot replaces the game's plot of the same name, in either format.
                const std::string replaced = fmt::format("{}/{}", folder, file.stem().string());
                std::erase_if(names, [&](const std::string& name) {
                    return name.substr(0, name.rfind('.')) == replaced;
                });
                names.push_back(file.string());
            }
        }
        return names;
    }

    std::vector<std::string> shuffled_files(const PlotSite& site, Random& rng) {
        std::vector<std::string> files = maps_in(site.folder);
        if (files.empty()) {
            throw InputError(
                site.where, fmt::format("{}: there is no folder \"{}\" with maps in it", site.label,
                                        site.folder));
        }
        // This avoids std::shuffle, whose result differs between standard libraries.
        for (auto remaining = static_cast<std::int32_t>(files.size()); remaining > 1; --remaining)
            std::swap(files[remaining - 1], files[roll_int(rng, 0, remaining - 1)]);
        return files;
    }

    bool fits(const tiled::Map& plot, const PlotSite& site) const {
        return plot.width == site.cells.width && plot.height == site.cells.height &&
               tiled::cell_size(plot) == tiled::cell_size(*map_);
    }

    const FileSystem* files_;
    const tiled::Map* map_;
    const std::vector<fs::path>* roots_;
    fs::path folder_;
    std::map<std::string, std::vector<std::string>> listings_;
    std::map<std::string, tiled::Map> loaded_;
    std::map<std::string, int> use_counts_;
};

}  // namespace

std::vector<std::string> fill_plots(const FileSystem& files, tiled::Map& map,
                                    const fs::path& folder, const PlotSelection& selection,
                                    const std::vector<fs::path>& roots) {
    Random rng{selection.seed};
    PlotCache cache(files, map, folder, roots);
    std::vector<std::string> chosen;
    const std::vector<PlotSite> sites = find_plot_sites(map);
    for (const PlotSite& site : sites) {
        const bool is_preset = chosen.size() < selection.plots.size();
        chosen.push_back(is_preset ? selection.plots[chosen.size()] : cache.pick(site, sites, rng));
        tiled::paste(map, cache.load(chosen.back(), site), site.cells.x, site.cells.y);
    }
    return chosen;
}

}  // namespace gg
