#pragma once

#include "editor/check/solver/solve.hpp"
#include "editor/check/wiring/wired_game.hpp"

// Finds the first causes of what cannot be done, so that one mistake gives one fault.
namespace gg::check {

enum class BlockerKind : std::uint8_t {
    NeverEnabled,  // a door never opens, or a `when` never holds
    NeverPassed,   // a door, exit, wall or pit is in the way whenever the player is at it
    Quota,
};

struct Blocker {
    BlockerKind kind = BlockerKind::NeverEnabled;
    // Indices into WiredGame::objects. There are several if they have the same `when`. A quota has
    // one of its exits.
    std::vector<std::size_t> objects{};
    FlagValues reached_without{};      // what can be reached if it is waived
    std::vector<std::size_t> cycle{};  // the objects of the blockers that it and they wait for
};

// Returns the blockers that do not merely follow from others.
std::vector<Blocker> find_root_blockers(const WiredGame& game, const Puzzle& puzzle,
                                        const PuzzleSolution& solution, const SearchLimits& limits);

// Changes the puzzle so that the blocker is never in the way.
void waive(const WiredGame& game, const Blocker& blocker, Puzzle& puzzle);

}  // namespace gg::check
