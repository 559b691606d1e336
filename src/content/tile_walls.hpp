#pragma once

#include <vector>

#include "tiled/map.hpp"

namespace gg {

// The walls that tile layers make: tiles' collision shapes, and the cells of tiles and layers
// marked `solid`. Solid cells are merged into as few boxes as is easy.
std::vector<Outline> tile_walls(const tiled::Map& map);

}  // namespace gg
