#pragma once

#include "content/level/parse_level.hpp"

namespace gg {

// Reads the properties by which one object names another in its map, `when` and `patrol`, into the
// level's objects, and records their faults.
void resolve_references(ParsedLevel& result, const Rules& rules);

// Returns the signal of each of the object's phases, in order, if it is an enemy with a name.
std::vector<std::string> phase_signals(const LevelObject& object, const Rules& rules);

// Returns true if the properties have a `when`. Tiled writes an unset object reference as 0.
bool has_when(const tiled::Properties& properties);

}  // namespace gg
