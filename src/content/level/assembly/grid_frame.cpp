#include "content/level/assembly/grid_frame.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/level/assembly/grid_outline.hpp"
#include "content/level/assembly/random_picks.hpp"
#include "content/level/assembly/unique_names.hpp"
#include "content/level/level.hpp"
#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/paste.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

constexpr std::string_view kPlotFolders = "plot_folders";

// The properties of the layer of outlines. Sizes are in tiles.
struct GridSettings {
    std::string label{};
    Value plot_folders{};
    Value edges{};
    Value starts{};
    Value gates{};
    int plot_width = 0;
    int plot_height = 0;
    int gap = 0;

    int pitch_x() const { return plot_width + gap; }
    int pitch_y() const { return plot_height + gap; }
};

GridSettings read_grid_settings(const tiled::Layer& layer) {
    const std::string label = fmt::format("layer \"{}\"", layer.name);
    const auto require = [&](std::string_view name) {
        if (std::optional<Value> value = find_value(layer.properties, name)) return *value;
        throw InputError(layer.where,
                         fmt::format("{}: a layer of outlines needs the property {}", label, name));
    };
    return {.label = label,
            .plot_folders = require(kPlotFolders),
            .edges = require("edge_folder"),
            .starts = require("start_folder"),
            .gates = require("gate_folder"),
            .plot_width = require("plot_width").as_int(1, tiled::kMaxSideTiles),
            .plot_height = require("plot_height").as_int(1, tiled::kMaxSideTiles),
            .gap = require("plot_gap").as_int(0, tiled::kMaxSideTiles)};
}

// The gate is at least three quarters as far from the start as it could be.
GridPoint choose_gate(const GridOutline& outline, GridPoint start, Random& rng) {
    const std::map<GridPoint, int> steps = steps_from(outline, start);
    std::vector<GridPoint> places = side_vertices(outline);
    int farthest = 0;
    for (const GridPoint place : places) farthest = std::max(farthest, steps.at(place));
    std::erase_if(places, [&](GridPoint place) { return 4 * steps.at(place) < 3 * farthest; });
    return any_of_items(places, rng);
}

// The file "north-pond.tmx" is for the kind "north".
std::string kind_of_edge_file(const std::filesystem::path& file, const SourceLocation& where) {
    const std::string stem = trim_lower(file.stem().string());
    std::string kind = stem.substr(0, stem.find('-'));
    if (is_vertex_kind(kind)) return kind;
    throw InputError(where, fmt::format("the name of {} does not say where it goes; expected a "
                                        "name such as north-1.tmx or inner_south_west-pond.tmx",
                                        file.generic_string()));
}

class GridAssembler {
public:
    GridAssembler(tiled::Map& frame, PieceLibrary& library, std::uint64_t seed)
        : frame_(&frame),
          library_(&library),
          settings_(read_grid_settings(*find_outline_layer(frame))),
          rng_(assembly_rng(seed, AssemblyStream::Layout)) {
        const GridOutline drawn =
            any_of_items(read_outlines(frame, *find_outline_layer(frame)), rng_);
        outline_ = turned_at_random(drawn, rng_);
        free_cells_ = outline_.cells;
    }

    void assemble() {
        tiled::reset(*frame_, (outline_.columns + 1) * settings_.pitch_x(),
                     (outline_.rows + 1) * settings_.pitch_y());
        const GridPoint start = any_of_items(side_vertices(outline_), rng_);
        const GridPoint gate = choose_gate(outline_, start, rng_);
        for (int row = 0; row <= outline_.rows; ++row) {
            for (int column = 0; column <= outline_.columns; ++column)
                add_edge({row, column}, start, gate);
        }
        // Each folder gives one plot, and the last fills the rest.
        const std::vector<std::string_view> folders = split(settings_.plot_folders.text, ',');
        for (std::size_t index = 0; !free_cells_.empty(); ++index)
            add_plot(folders[std::min(index, folders.size() - 1)]);
    }

private:
    [[noreturn]] void throw_wrong_size(const tiled::Map& piece, std::string_view expected) const {
        throw InputError(
            piece.where,
            fmt::format("this map is {} x {} tiles of {} x {} px; {} needs {}, of {} "
                        "x {} px",
                        piece.width, piece.height, piece.tile_width, piece.tile_height,
                        frame_->where.file, expected, frame_->tile_width, frame_->tile_height));
    }

    bool has_frames_tile_size(const tiled::Map& piece) const {
        return tiled::cell_size(piece) == tiled::cell_size(*frame_);
    }

    void paste_at(tiled::Map& piece, int column, int row) const {
        make_names_unique(piece, *frame_);
        tiled::paste(*frame_, piece, column, row);
    }

    void add_edge(GridPoint vertex, GridPoint start, GridPoint gate) const {
        const Value& other_folder = vertex == gate ? settings_.gates : settings_.edges;
        const Value& folder = vertex == start ? settings_.starts : other_folder;
        const std::string_view kind = vertex_kind(outline_, vertex);
        const int width = settings_.pitch_x();
        const int height = settings_.pitch_y();
        const auto fits = [&](const tiled::Map& piece) {
            if (piece.width != width || piece.height != height || !has_frames_tile_size(piece))
                throw_wrong_size(piece, fmt::format("{} x {} tiles", width, height));
            return true;
        };
        tiled::Map piece = library_->take(
            {std::string(trimmed(folder.text)), folder.where, settings_.label,
             fmt::format("map whose name starts with \"{}-\"", kind), fits,
             [&](const auto& file) { return kind_of_edge_file(file, folder.where) == kind; }});
        if (vertex != start) remove_starts(piece);
        paste_at(piece, vertex.column * width, vertex.row * height);
    }

    // Returns how many rows and columns of cells a plot covers, with the gaps between them.
    GridPoint span_of(const tiled::Map& plot) const {
        const int width = plot.width + settings_.gap;
        const int height = plot.height + settings_.gap;
        if (width % settings_.pitch_x() != 0 || height % settings_.pitch_y() != 0 ||
            !has_frames_tile_size(plot)) {
            throw_wrong_size(plot, fmt::format("{} x {} tiles, and {} x {} more for each further "
                                               "column and row of cells",
                                               settings_.plot_width, settings_.plot_height,
                                               settings_.pitch_x(), settings_.pitch_y()));
        }
        return {height / settings_.pitch_y(), width / settings_.pitch_x()};
    }

    static bool covers(GridPoint corner, GridPoint span, GridPoint cell) {
        return cell.row >= corner.row && cell.row < corner.row + span.row &&
               cell.column >= corner.column && cell.column < corner.column + span.column;
    }

    // Returns the top-left cell of each free block of that size.
    std::vector<GridPoint> free_places(GridPoint span) const {
        std::vector<GridPoint> places;
        for (const GridPoint corner : free_cells_) {
            const auto is_covered = [&](GridPoint cell) { return covers(corner, span, cell); };
            const int cells = span.row * span.column;
            if (std::count_if(free_cells_.begin(), free_cells_.end(), is_covered) == cells)
                places.push_back(corner);
        }
        return places;
    }

    void add_plot(std::string_view folder) {
        const auto fits = [&](const tiled::Map& plot) {
            return !free_places(span_of(plot)).empty();
        };
        tiled::Map plot =
            library_->take({std::string(trimmed(folder)), settings_.plot_folders.where,
                            settings_.label, "map that fits the cells that are left", fits});
        // A damaged save can name any piece.
        if (!fits(plot)) throw_wrong_size(plot, "a map that fits the cells that are left");
        const GridPoint span = span_of(plot);
        const GridPoint corner = any_of_items(free_places(span), rng_);
        std::erase_if(free_cells_, [&](GridPoint cell) { return covers(corner, span, cell); });

        const tiled::PixelRect area{
            corner.column * settings_.pitch_x() + settings_.plot_width / 2 + settings_.gap,
            corner.row * settings_.pitch_y() + settings_.plot_height / 2 + settings_.gap,
            plot.width, plot.height};
        // A large plot takes the place of the lanes between its cells.
        if (span != GridPoint{1, 1}) tiled::erase_area(*frame_, area);
        remove_starts(plot);
        paste_at(plot, area.x, area.y);
    }

    tiled::Map* frame_;
    PieceLibrary* library_;
    GridSettings settings_;
    Random rng_;
    GridOutline outline_;
    std::set<GridPoint> free_cells_;
};

}  // namespace

const tiled::Layer* find_outline_layer(const tiled::Map& map) {
    for (const tiled::Layer& layer : map.layers) {
        if (find_value(layer.properties, kPlotFolders)) return &layer;
    }
    return nullptr;
}

void assemble_grid(tiled::Map& frame, PieceLibrary& library, std::uint64_t seed) {
    GridAssembler(frame, library, seed).assemble();
}

}  // namespace gg
