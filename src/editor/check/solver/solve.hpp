#pragma once

#include "editor/check/solver/search.hpp"

namespace gg::check {

// A watched flag that is possible but not reached is undecided, because a search hit its limit.
struct PuzzleSolution {
    FlagValues reached{};   // some play turns the flag on
    FlagValues possible{};  // if off, no play turns the flag on
    // By action: an upper bound on what the player can have of what it needs.
    std::vector<std::int64_t> most_held{};
    std::set<std::int32_t> dead_ends{};  // see SearchFindings
    bool decides_all_flags = false;
    bool tried_all_key_orders = false;
};

// Decides which watched flags can be on. It does not look for dead ends.
PuzzleSolution solve_flags(const Puzzle& puzzle, const SearchLimits& limits = {});

// The same, but it also tries every order in which keys can be spent.
PuzzleSolution solve_puzzle(const Puzzle& puzzle, const SearchLimits& limits = {});

}  // namespace gg::check
