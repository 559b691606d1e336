#pragma once

#include "content/level_reading.hpp"

namespace gg {

// Parses the map's objects into the level's starts, walls and objects, and records their faults.
void read_objects(LevelReading& result, const Rules& rules);

}  // namespace gg
