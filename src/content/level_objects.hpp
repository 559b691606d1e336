#pragma once

#include "content/level_reading.hpp"

namespace gg {

// Turns the objects of the level's map into its starts, walls and things, and notes their faults.
void read_objects(LevelReading& reading, const Rules& rules);

}  // namespace gg
