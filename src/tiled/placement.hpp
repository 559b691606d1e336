#pragma once

#include <string_view>
#include <vector>

#include "tiled/map.hpp"

// Where the things of a map are, in map pixels: after alignment, flips, rotation and offsets.
namespace gg::tiled {

Box bounds_of(const Map& map);

// The property of that name, ignoring letter case and surrounding spaces; or null.
const Property* find_property(const Properties& properties, std::string_view name);
// Null where the tileset says nothing about the tile.
const Tile* find_tile(const Map& map, Cell cell);

// The shape of an object. Curves become polygons, a point is one point, and a tile object is
// the box of its picture.
Outline outline_of(const Map& map, const Layer& layer, const Object& object);
// The centre of its bounding box.
Vec2 centre_of(const Map& map, const Layer& layer, const Object& object);

// The square of a cell. `column` and `row` count from the start of Layer::cells.
Box cell_box(const Map& map, const Layer& layer, int column, int row);

// A tile's collision shapes, flipped, turned and scaled as its picture is.
std::vector<Outline> collision_of(const Map& map, const Layer& layer, const Object& tile_object);
std::vector<Outline> collision_of(const Map& map, const Layer& layer, int column, int row);

}  // namespace gg::tiled
