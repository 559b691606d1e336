#pragma once

#include <string>
#include <vector>

#include "sim/level_context.hpp"

namespace gg {

// Checks a scene's invariants and returns a message for each violation. Tests call it between
// ticks. Every item created must be on the ground, carried or used up; every count must be in
// range; and loot that has moved must not rest where no player can reach it.
std::vector<std::string> audit(const Scene& scene, const LevelContext& context);

}  // namespace gg
