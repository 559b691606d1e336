#pragma once

#include "content/level/parse_level.hpp"

namespace gg {

// Parses the map's objects into the level's starts, walls and objects, and records their faults.
void read_objects(ParsedLevel& result, const Rules& rules);

}  // namespace gg
