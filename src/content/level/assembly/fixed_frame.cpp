#include "content/level/assembly/fixed_frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/level/parse_level.hpp"
#include "core/text.hpp"
#include "tiled/paste.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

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

// A folder may hold maps for plots of several sizes, but a map that fits no plot is an error.
bool fits_site(const tiled::Map& plot, const tiled::Map& frame, const PlotSite& site,
               std::span<const PlotSite> sites) {
    const auto fits = [&](const PlotSite& each) {
        return plot.width == each.cells.width && plot.height == each.cells.height &&
               tiled::cell_size(plot) == tiled::cell_size(frame);
    };
    if (std::any_of(sites.begin(), sites.end(), fits)) return fits(site);
    throw InputError(
        plot.where,
        fmt::format("this map of {} x {} tiles fits no plot of {}; {} is {} x {} "
                    "tiles of {} x {} px",
                    plot.width, plot.height, site.where.file, site.label, site.cells.width,
                    site.cells.height, frame.tile_width, frame.tile_height));
}

}  // namespace

void fill_plot_objects(tiled::Map& frame, PieceLibrary& library) {
    const std::vector<PlotSite> sites = find_plot_sites(frame);
    for (const PlotSite& site : sites) {
        tiled::Map plot = library.take(
            {site.folder, site.where, site.label,
             fmt::format("map of {} x {} tiles of {} x {} px", site.cells.width, site.cells.height,
                         frame.tile_width, frame.tile_height),
             [&](const tiled::Map& each) { return fits_site(each, frame, site, sites); }});
        remove_starts(plot);
        tiled::paste(frame, plot, site.cells.x, site.cells.y);
    }
}

}  // namespace gg
