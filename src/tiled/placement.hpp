#pragma once

#include <string_view>
#include <vector>

#include "tiled/map.hpp"

// Positions and shapes of a map's objects and cells, in map pixels, with alignment, flips, rotation
// and offsets applied.
namespace gg::tiled {

Box bounds_of(const Map& map);

// Returns the named property, or null. It ignores letter case and surrounding spaces.
const Property* find_property(const Properties& properties, std::string_view name);
// Returns null if the tileset has no extra data for the tile.
const Tile* find_tile(const Map& map, Cell cell);

// Returns an object's shape. Curves become polygons, a point object is a single point, and a tile
// object is the box of its image. A closed outline is clockwise, has an area and repeats no point.
// A shape with no area becomes an open line or a single point.
Outline outline_of(const Map& map, const Layer& layer, const Object& object);
// Returns the centre of the object's bounding box.
Vec2 centre_of(const Map& map, const Layer& layer, const Object& object);
// Like centre_of, but for a tile object it uses the declared box and ignores the tile offset.
Vec2 declared_centre_of(const Map& map, const Layer& layer, const Object& object);

Vec2 cell_size(const Map& map);
// Returns an empty cell outside the map.
Cell cell_at(const Map& map, const Layer& layer, int column, int row);
// Returns a cell's rectangle. `column` and `row` count from the start of Layer::cells.
Box cell_box(const Map& map, const Layer& layer, int column, int row);

// Returns a tile's collision shapes, flipped, rotated and scaled like its image, and normalised as
// in outline_of. Points and text block nothing, so they are omitted.
std::vector<Outline> collision_of(const Map& map, const Layer& layer, const Object& tile_object);
std::vector<Outline> collision_of(const Map& map, const Layer& layer, int column, int row);

}  // namespace gg::tiled
