#include "content/level/assembly/grid_outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "content/ids.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

constexpr std::size_t kMaxOutlineCells = 256;
constexpr std::size_t kMaxOutlines = 1024;
constexpr std::array<GridPoint, 4> kGridSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

// Bits 0 to 3 of the index are the cells to the vertex's north-west, north-east, south-west and
// south-east. The two blanks are cells that touch only at the vertex.
constexpr Names<16> kVertexKinds{
    "outside", "south_east",       "south_west",       "south",   "north_east", "east",
    "",        "inner_south_east", "north_west",       "",        "west",       "inner_south_west",
    "north",   "inner_north_east", "inner_north_west", "crossing"};

GridPoint stepped(GridPoint point, GridPoint step) {
    return {point.row + step.row, point.column + step.column};
}

GridOutline outline_of_cells(const std::vector<GridPoint>& cells) {
    GridPoint first = cells.front();
    for (const GridPoint cell : cells)
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    GridOutline outline;
    for (const GridPoint cell : cells) {
        outline.cells.insert({cell.row - first.row, cell.column - first.column});
        outline.rows = std::max(outline.rows, cell.row - first.row + 1);
        outline.columns = std::max(outline.columns, cell.column - first.column + 1);
    }
    return outline;
}

template <class Predicate>
std::vector<GridPoint> vertices_whose_kind(const GridOutline& outline, const Predicate& matches) {
    std::vector<GridPoint> vertices;
    for (int row = 0; row <= outline.rows; ++row) {
        for (int column = 0; column <= outline.columns; ++column) {
            if (matches(vertex_kind(outline, {row, column}))) vertices.push_back({row, column});
        }
    }
    return vertices;
}

// Reads the shape that has the tile at `first`, and adds its tiles to `seen`.
GridOutline read_shape_at(const tiled::Map& map, const tiled::Layer& layer, GridPoint first,
                          std::set<GridPoint>& seen) {
    const auto fail = [&](std::string_view problem) {
        throw InputError(layer.where, fmt::format("layer \"{}\": the outline at tile {}, {} {}",
                                                  layer.name, map.first_column + first.column,
                                                  map.first_row + first.row, problem));
    };
    std::vector<GridPoint> cells{first};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const GridPoint step : kGridSteps) {
            const GridPoint cell = stepped(cells[next], step);
            if (!tiled::cell_at(map, layer, cell.column, cell.row).empty() &&
                seen.insert(cell).second)
                cells.push_back(cell);
        }
        if (cells.size() > kMaxOutlineCells)
            fail(fmt::format("has more than the limit of {} cells", kMaxOutlineCells));
    }
    GridOutline outline = outline_of_cells(cells);
    if (!vertices_whose_kind(outline, [](std::string_view kind) { return kind.empty(); }).empty())
        fail("has two cells that touch only at a corner");
    if (side_vertices(outline).size() < 2)
        fail("needs two places where its side is straight, for the start and the gate");
    return outline;
}

// Returns true if the side between two neighbouring vertices belongs to one of the cells.
bool is_side_of_cell(const GridOutline& outline, GridPoint a, GridPoint b) {
    const GridPoint cell = std::min(a, b);
    const GridPoint across = stepped(cell, a.row == b.row ? GridPoint{-1, 0} : GridPoint{0, -1});
    return outline.cells.contains(cell) || outline.cells.contains(across);
}

}  // namespace

std::vector<GridOutline> read_outlines(const tiled::Map& map, const tiled::Layer& layer) {
    std::vector<GridOutline> outlines;
    std::set<GridPoint> seen;
    for (int index = 0; index < std::ssize(layer.cells); ++index) {
        const GridPoint tile{index / map.width, index % map.width};
        if (layer.cells[index].empty() || !seen.insert(tile).second) continue;
        if (outlines.size() == kMaxOutlines) {
            throw InputError(layer.where,
                             fmt::format("layer \"{}\": it has more than the limit of {} outlines",
                                         layer.name, kMaxOutlines));
        }
        outlines.push_back(read_shape_at(map, layer, tile, seen));
    }
    if (!outlines.empty()) return outlines;
    throw InputError(layer.where,
                     fmt::format("layer \"{}\": it has no outline; paint one, a tile for each plot",
                                 layer.name));
}

GridOutline turned_at_random(const GridOutline& outline, Random& rng) {
    const std::uint64_t bits = roll_bits(rng);
    std::vector<GridPoint> cells;
    for (GridPoint cell : outline.cells) {
        if ((bits & 1U) != 0) cell.row = -cell.row;
        if ((bits & 2U) != 0) cell.column = -cell.column;
        if ((bits & 4U) != 0) std::swap(cell.row, cell.column);
        cells.push_back(cell);
    }
    return outline_of_cells(cells);
}

std::string_view vertex_kind(const GridOutline& outline, GridPoint vertex) {
    constexpr std::array<GridPoint, 4> kCellsAround{{{-1, -1}, {-1, 0}, {0, -1}, {0, 0}}};
    std::size_t index = 0;
    for (std::size_t bit = 0; bit < kCellsAround.size(); ++bit) {
        if (outline.cells.contains(stepped(vertex, kCellsAround[bit])))
            index |= std::size_t{1} << bit;
    }
    return kVertexKinds[index];
}

bool is_vertex_kind(std::string_view name) {
    return !name.empty() &&
           std::find(kVertexKinds.begin(), kVertexKinds.end(), name) != kVertexKinds.end();
}

std::vector<GridPoint> side_vertices(const GridOutline& outline) {
    return vertices_whose_kind(outline, [](std::string_view kind) {
        return kind == "north" || kind == "east" || kind == "south" || kind == "west";
    });
}

std::map<GridPoint, int> steps_from(const GridOutline& outline, GridPoint from) {
    std::map<GridPoint, int> steps{{from, 0}};
    std::vector<GridPoint> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const GridPoint here = queue[next];
        for (const GridPoint step : kGridSteps) {
            const GridPoint there = stepped(here, step);
            if (is_side_of_cell(outline, here, there) &&
                steps.try_emplace(there, steps.at(here) + 1).second)
                queue.push_back(there);
        }
    }
    return steps;
}

}  // namespace gg
