#pragma once

#include "editor/check/check_level.hpp"

// The ground that wired objects cover, as the simulation measures it.
namespace gg::check {

// Returns one of the report's objects with its typos corrected, even if the game would leave it
// out.
LevelObject as_intended(const LevelReport& report, std::size_t index);

// Returns true if a `when` could name the object.
bool can_be_read(const LevelObject& object);

// These return nothing for an object of another kind. A barrier is a wall that can come or go, and
// a sensor is a trigger or a plate.
std::vector<Outline> barrier_shapes(const LevelObject& object);
std::vector<Outline> pit_shapes(const LevelObject& object, const Rules& rules);
std::vector<Outline> sensor_shapes(const LevelObject& object);

}  // namespace gg::check
