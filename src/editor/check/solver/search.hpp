#pragma once

#include <set>

#include "editor/check/solver/puzzle.hpp"

namespace gg::check {

// A search stops at whichever it reaches first. docs/check.md states the defaults.
struct SearchLimits {
    std::int64_t moves = 50'000;
    std::int64_t steps = 100'000'000;  // see PuzzleStepper::steps

    SearchLimits divided_by(std::int64_t parts) const { return {moves / parts, steps / parts}; }
};

struct SearchFindings {
    FlagValues reached{};  // the flags that were on in some state
    // By action: the most that the player had of what it needs, while it was at hand.
    std::vector<std::int64_t> most_held{};
    // The actions that spend a key, and can thereby leave no way to an ending.
    std::set<std::int32_t> dead_ends{};
    std::int64_t steps = 0;
    bool is_exhaustive = false;  // every state was visited
};

// Visits the states of a puzzle, trying first the moves that it has not made before. If `enough` is
// given, it stops once every watched flag that is on in `enough` has been reached.
SearchFindings search_puzzle(const Puzzle& puzzle, const SearchLimits& limits,
                             const FlagValues* enough = nullptr);

// Returns true if every watched flag that is on in `wanted` is on in `reached`.
bool covers_watched(const Puzzle& puzzle, const FlagValues& reached, const FlagValues& wanted);

}  // namespace gg::check
