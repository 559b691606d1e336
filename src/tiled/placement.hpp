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
// the box of its picture. A closed outline runs clockwise, has an area and repeats no point:
// a shape without an area comes out as an open line, or as one point.
Outline outline_of(const Map& map, const Layer& layer, const Object& object);
// The centre of its bounding box.
Vec2 centre_of(const Map& map, const Layer& layer, const Object& object);
// The same, but of the box that a tile object states, wherever a tile offset moves its picture.
Vec2 stated_centre_of(const Map& map, const Layer& layer, const Object& object);

Vec2 cell_size(const Map& map);
// Empty outside the map.
Cell cell_at(const Map& map, const Layer& layer, int column, int row);
// The square of a cell. `column` and `row` count from the start of Layer::cells.
Box cell_box(const Map& map, const Layer& layer, int column, int row);

// A tile's collision shapes, flipped, turned and scaled as its picture is. They are tidied as
// in outline_of; points and text, which stop nothing, are left out.
std::vector<Outline> collision_of(const Map& map, const Layer& layer, const Object& tile_object);
std::vector<Outline> collision_of(const Map& map, const Layer& layer, int column, int row);

}  // namespace gg::tiled
