#pragma once

#include <string>
#include <vector>

#include "sim/stage.hpp"

namespace gg {

// What is wrong with a scene, if the rules have a bug; for tests to call between ticks.
// Every item made is lying, carried or used up; every count is within its bounds; and no loot
// that has moved rests where nobody can get to it.
std::vector<std::string> audit(const Scene& scene, const Stage& stage);

}  // namespace gg
