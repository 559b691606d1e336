#pragma once

#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "tiled/map.hpp"

// The shape of an assembled level: the cells of a grid that hold plots.
namespace gg {

// A cell, or the grid's vertex at that cell's top-left corner. They sort in reading order.
struct GridPoint {
    int row = 0;
    int column = 0;

    bool operator==(const GridPoint&) const = default;
    bool operator<(const GridPoint& other) const {
        return std::pair(row, column) < std::pair(other.row, other.column);
    }
};

struct GridOutline {
    std::set<GridPoint> cells{};  // connected; the top row and the left column are 0
    int rows = 0;
    int columns = 0;
};

// Returns each connected shape that is painted on the layer, where one tile is one cell.
std::vector<GridOutline> read_outlines(const tiled::Map& map, const tiled::Layer& layer);

// Returns one of the outline's eight rotations and reflections.
GridOutline turned_at_random(const GridOutline& outline, Random& rng);

// Returns what a vertex is, by the four cells round it: "north" on a straight northern side,
// "north_west" at an outer corner, "inner_north_west", "crossing", "outside" and so on.
std::string_view vertex_kind(const GridOutline& outline, GridPoint vertex);
bool is_vertex_kind(std::string_view name);

// Returns the vertices that are on a straight side.
std::vector<GridPoint> side_vertices(const GridOutline& outline);

// Returns how many sides of cells must be walked from `from` to each of the outline's vertices.
std::map<GridPoint, int> steps_from(const GridOutline& outline, GridPoint from);

}  // namespace gg
