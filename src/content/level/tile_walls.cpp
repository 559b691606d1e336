#include "content/level/tile_walls.hpp"

#include "content/level/map_properties.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

// Tracks which cells of one layer are fully solid and not yet merged into a box.
class SolidCells {
public:
    explicit SolidCells(const tiled::Map& map)
        : width_(map.width),
          height_(map.height),
          solid_(static_cast<std::size_t>(width_) * height_) {}

    bool at(int column, int row) const {
        return column < width_ && row < height_ && solid_[row * width_ + column];
    }
    void set(int column, int row, bool solid) { solid_[row * width_ + column] = solid; }

    // Grows a box from its top-left cell, rightward and then downward, and clears what it covers.
    tiled::PixelRect take_box(int column, int row) {
        tiled::PixelRect box{column, row, 1, 0};
        while (at(column + box.width, row)) ++box.width;
        while (is_run_solid(column, row + box.height, box.width)) {
            for (int i = 0; i < box.width; ++i) set(column + i, row + box.height, false);
            ++box.height;
        }
        return box;
    }

private:
    bool is_run_solid(int column, int row, int count) const {
        for (int i = 0; i < count; ++i) {
            if (!at(column + i, row)) return false;
        }
        return true;
    }

    int width_;
    int height_;
    std::vector<bool> solid_;
};

// Designers often draw a tile's collision shape as its full square. Such tiles merge like solid
// cells.
bool fills_cell(const Outline& shape, const Box& cell) {
    const std::vector<Vec2> corners = outline_of(cell).points;
    return shape.closed && std::is_permutation(shape.points.begin(), shape.points.end(),
                                               corners.begin(), corners.end());
}

enum class TileCollision { FullCell, Shapes };
// For each tileset, the tiles that have collision, by tile id.
using BlockingTiles = std::vector<std::map<std::int32_t, TileCollision>>;

BlockingTiles blocking_tiles(const tiled::Map& map) {
    BlockingTiles all;
    for (const tiled::Tileset& tileset : map.tilesets) {
        auto& blocking = all.emplace_back();
        for (const auto& [id, tile] : tileset.tiles) {
            if (is_solid(tile.properties)) {
                blocking[id] = TileCollision::FullCell;
            } else if (!tile.collision.empty()) {
                blocking[id] = TileCollision::Shapes;
            }
        }
    }
    return all;
}

// Adds one cell's collision shapes to `walls`. A shape that fills the cell is left out, and the
// function then returns true.
bool add_shapes(std::vector<Outline>& walls, const tiled::Map& map, const tiled::Layer& layer,
                int column, int row) {
    bool solid = false;
    for (Outline& shape : tiled::collision_of(map, layer, column, row)) {
        if (fills_cell(shape, tiled::cell_box(map, layer, column, row))) {
            solid = true;
        } else {
            walls.push_back(std::move(shape));
        }
    }
    return solid;
}

void add_layer(std::vector<Outline>& walls, const tiled::Map& map, const tiled::Layer& layer,
               const BlockingTiles& blocking) {
    const bool all_solid = is_solid(layer.properties);
    const auto is_full_cell = [&](tiled::Cell cell, int column, int row) {
        const auto found = blocking[cell.tileset].find(cell.tile);
        if (found == blocking[cell.tileset].end()) return false;
        return found->second == TileCollision::FullCell ||
               add_shapes(walls, map, layer, column, row);
    };

    SolidCells solid(map);
    for (int row = 0; row < map.height; ++row) {
        for (int column = 0; column < map.width; ++column) {
            const tiled::Cell cell = layer.cells[row * map.width + column];
            if (!cell.empty() && (all_solid || is_full_cell(cell, column, row)))
                solid.set(column, row, true);
        }
    }
    for (int row = 0; row < map.height; ++row) {
        for (int column = 0; column < map.width; ++column) {
            if (!solid.at(column, row)) continue;
            const tiled::PixelRect cells = solid.take_box(column, row);
            const Box first = tiled::cell_box(map, layer, column, row);
            const Box last =
                tiled::cell_box(map, layer, column + cells.width - 1, row + cells.height - 1);
            walls.push_back(outline_of(Box{first.min, last.max}));
        }
    }
}

}  // namespace

std::vector<Outline> build_tile_walls(const tiled::Map& map) {
    const BlockingTiles blocking = blocking_tiles(map);
    std::vector<Outline> walls;
    for (const tiled::Layer& layer : map.layers) {
        if (!layer.cells.empty()) add_layer(walls, map, layer, blocking);
    }
    return walls;
}

}  // namespace gg
