#pragma once

#include <vector>

#include "tiled/map.hpp"

namespace gg {

// Builds walls from the tile layers: the tiles' collision shapes, and the cells of tiles and layers
// marked `solid`. Adjacent solid cells are merged greedily into boxes.
std::vector<Outline> build_tile_walls(const tiled::Map& map);

}  // namespace gg
