#pragma once

#include <vector>

#include "content/rules/modes.hpp"
#include "sim/state/run.hpp"

namespace gg {

// Returns a night shift's stops, each with the map that the seed and the savings choose for it.
std::vector<RunStop> plan_stops(const std::vector<Stop>& stops, std::uint64_t seed,
                                const Savings& savings);

}  // namespace gg
