#include "content/plots.hpp"

#include <fmt/core.h>

#include <cmath>

#include "content/level_reading.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "tiled/paste.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostPlots = 1024;

// A plot object, in cells.
struct Site {
    std::pair<int, int> order{};
    std::string label{};
    Where where{};
    std::string folder{};
    tiled::PixelRect cells{};
};

tiled::PixelRect nearest_cells(const tiled::Map& map, const Box& box) {
    const Vec2 cell = tiled::cell_size(map);
    const Vec2 corner = box.min - tiled::bounds_of(map).min;
    const auto count = [](float pixels, float each) {
        return static_cast<int>(std::lround(pixels / each));
    };
    return {count(corner.x, cell.x), count(corner.y, cell.y), count(size_of(box).x, cell.x),
            count(size_of(box).y, cell.y)};
}

void require_on_grid(const tiled::Map& map, const Box& box, const tiled::Object& object) {
    constexpr float kSlack = 2.0f;
    const Box whole = grown(tiled::bounds_of(map), kSlack);
    const auto is_on_grid = [&](Vec2 corner) {
        const Vec2 cell = tiled::cell_size(map);
        return contains(whole, corner) && std::abs(std::remainder(corner.x, cell.x)) <= kSlack &&
               std::abs(std::remainder(corner.y, cell.y)) <= kSlack;
    };
    if (is_on_grid(box.min) && is_on_grid(box.max)) return;
    throw InputError(
        object.where,
        fmt::format(
            "{}: a plot must be a rectangle inside the map, with its corners on the tile grid",
            label_of(object)));
}

// One that names no folder is left for the reader of objects to report.
std::vector<Site> sites_in(const tiled::Map& map) {
    std::vector<Site> sites;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (folded(object.class_name) != "plot") continue;
            const std::optional<Value> folder = find_value(object.properties, "plots");
            if (!folder) continue;
            if (sites.size() == kMostPlots)
                throw InputError(
                    object.where,
                    fmt::format("there are more than the limit of {} plots", kMostPlots));
            const Box box = bounds_of(tiled::outline_of(map, layer, object).points);
            require_on_grid(map, box, object);
            sites.push_back({object.order(), label_of(object), object.where,
                             std::string(trimmed(folder->text)), nearest_cells(map, box)});
        }
    }
    std::stable_sort(sites.begin(), sites.end(),
                     [](const Site& a, const Site& b) { return a.order < b.order; });
    return sites;
}

// Reads each plot once, and only when it is first wanted.
class PlotShelf {
public:
    PlotShelf(const tiled::Map& map, fs::path folder) : map_(&map), folder_(std::move(folder)) {}

    const tiled::Map& plot(const std::string& file, const Site& site) {
        const auto known = read_.find(file);
        if (known != read_.end()) return known->second;
        tiled::Map plot = tiled::read_map(resolve_path(folder_, file), site.where);
        if (const std::vector<Site> inner = sites_in(plot); !inner.empty())
            throw InputError(inner.front().where,
                             inner.front().label + ": a plot cannot hold another");
        // Its start is there so that it can be played alone.
        for (tiled::Layer& layer : plot.layers) {
            std::erase_if(layer.objects, [](const tiled::Object& object) {
                return folded(object.class_name) == "player_start";
            });
        }
        return read_.emplace(file, std::move(plot)).first->second;
    }

    // A folder may serve plots of several sizes, but a map that suits none is a mistake.
    std::string choose(const Site& site, std::span<const Site> all, Random& random) {
        std::vector<std::string> files = shuffled_files(site, random);
        std::stable_sort(
            files.begin(), files.end(),
            [&](const std::string& a, const std::string& b) { return uses_[a] < uses_[b]; });

        for (const std::string& file : files) {
            const tiled::Map& candidate = plot(file, site);
            if (std::none_of(all.begin(), all.end(),
                             [&](const Site& any) { return fits(candidate, any); })) {
                throw InputError(candidate.where,
                                 fmt::format("this map of {} x {} tiles fits no plot of {}; {} is "
                                             "{} x {} tiles of {} x {} px",
                                             candidate.width, candidate.height, site.where.file,
                                             site.label, site.cells.width, site.cells.height,
                                             map_->tile_width, map_->tile_height));
            }
            if (!fits(candidate, site)) continue;
            ++uses_[file];
            return file;
        }
        throw InputError(
            site.where,
            fmt::format("{}: the folder \"{}\" has no map of {} x {} tiles of {} x {} px",
                        site.label, site.folder, site.cells.width, site.cells.height,
                        map_->tile_width, map_->tile_height));
    }

private:
    std::vector<std::string> shuffled_files(const Site& site, Random& random) const {
        std::vector<std::string> files;
        for (const fs::path& file : files_in(resolve_path(folder_, site.folder), ".tmx"))
            files.push_back(fmt::format("{}/{}", site.folder, file.filename().string()));
        if (files.empty()) {
            throw InputError(
                site.where, fmt::format("{}: there is no folder \"{}\" with maps in it", site.label,
                                        site.folder));
        }
        // Not std::shuffle, whose result differs between libraries.
        for (auto left = static_cast<std::int32_t>(files.size()); left > 1; --left)
            std::swap(files[left - 1], files[roll_whole(random, 0, left - 1)]);
        return files;
    }

    bool fits(const tiled::Map& plot, const Site& site) const {
        return plot.width == site.cells.width && plot.height == site.cells.height &&
               tiled::cell_size(plot) == tiled::cell_size(*map_);
    }

    const tiled::Map* map_;
    fs::path folder_;
    std::map<std::string, tiled::Map> read_;
    std::map<std::string, int> uses_;
};

}  // namespace

std::vector<std::string> fill_plots(tiled::Map& map, const fs::path& folder,
                                    const Assembly& assembly) {
    Random random{assembly.seed};
    PlotShelf shelf(map, folder);
    std::vector<std::string> chosen;
    const std::vector<Site> sites = sites_in(map);
    for (const Site& site : sites) {
        const bool is_given = chosen.size() < assembly.plots.size();
        chosen.push_back(is_given ? assembly.plots[chosen.size()]
                                  : shelf.choose(site, sites, random));
        tiled::paste(map, shelf.plot(chosen.back(), site), site.cells.x, site.cells.y);
    }
    return chosen;
}

}  // namespace gg
