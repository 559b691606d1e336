#pragma once

#include "tiled/map.hpp"

namespace gg::tiled {

// Copies `piece` onto `map`, with its top-left corner at the given cell. Both must have the same
// tile size. Layers are matched by name and properties, and tilesets by file; missing ones are
// added. The piece's objects get ids after the map's, and their object references follow. Throws
// InputError if the result exceeds a limit.
void paste(Map& map, const Map& piece, int column, int row);

}  // namespace gg::tiled
