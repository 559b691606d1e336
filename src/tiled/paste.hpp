#pragma once

#include "tiled/map.hpp"

namespace gg::tiled {

// Copies `piece`, which read_piece has read for `map`, with its top-left corner at the given cell.
// Both must have the same tile size. Layers are matched by name and properties; missing ones are
// added. The piece's objects get ids after the map's, and their object references follow. Throws
// InputError if the result exceeds a limit.
void paste(Map& map, const Map& piece, int column, int row);

// Removes the tiles in a rectangle of cells inside the map, and the objects centred there.
void erase_area(Map& map, const PixelRect& cells);

// Empties every layer, and gives the map a new size in tiles. Throws InputError past a limit.
void reset(Map& map, int width, int height);

}  // namespace gg::tiled
