#pragma once

#include "check/check_level.hpp"

namespace gg::check {

// Works out the report's access, and adds a fault for each start and each goal that is off the
// map, inside a wall or out of reach.
void check_places(Report& report);

// Whether players are meant to get to it: a chest, an item box, loot, a loot point, a crate
// point, a stall or an exit.
bool is_goal(const Plan& plan);

}  // namespace gg::check
