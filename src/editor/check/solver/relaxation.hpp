#pragma once

#include "editor/check/solver/puzzle.hpp"

// Makes easier versions of a puzzle, which have far fewer states. A flag that cannot be on in one
// of them cannot be on in the puzzle itself.
namespace gg::check {

// Risky flags and spent resources that depend on one another.
struct PuzzlePart {
    std::vector<FlagId> flags{};
    std::vector<ResourceId> resources{};
};

std::vector<PuzzlePart> find_independent_parts(const Puzzle& puzzle);

// Keeps one part as it is. Any other flag that has been on counts as both on and off, and no other
// resource is used up.
Puzzle relax_all_but(Puzzle puzzle, const PuzzlePart& kept);

// Keeps no part, and also lets the player return to the start, so the result has only one state.
Puzzle relax_fully(const Puzzle& puzzle);

}  // namespace gg::check
