#pragma once

#include "tiled/map.hpp"

namespace gg::tiled {

// Lays `piece`, whose tiles are of the same size, over `map` with its corner at a cell. Layers are
// matched by name and properties, and tilesets by file; any that the map lacks are added. The
// piece's objects are numbered after the map's. Throws InputError if the result would be beyond the
// limits.
void paste(Map& map, const Map& piece, int column, int row);

}  // namespace gg::tiled
