#pragma once

#include <string>

#include "tiled/map.hpp"

namespace gg::tiled {

// Returns one line of JSON with the map's size, the number of non-empty cells, and every object in
// order of id, with its class, name, centre and properties.
std::string describe_as_json(const Map& map);

}  // namespace gg::tiled
