#pragma once

#include <string>

#include "tiled/map.hpp"

namespace gg::tiled {

// One line of JSON: the map's size, how many cells hold a tile, and every object in order of id,
// with its class, name, centre and properties.
std::string describe(const Map& map);

}  // namespace gg::tiled
