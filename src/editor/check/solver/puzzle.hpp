#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/check/solver/formula.hpp"

// A game with its geometry and fighting left out: one player moves between places, changes flags,
// and gains and spends resources.
namespace gg::check {

using PlaceId = std::int32_t;
using ResourceId = std::int32_t;

// It leads one way, and crossing it changes flags whether or not the player wants that.
struct PuzzlePassage {
    PlaceId from = 0;
    PlaceId to = 0;
    Formula when{};
    std::vector<FlagId> sets{};
    std::vector<FlagId> clears{};
};

struct PuzzleAmount {
    ResourceId resource = 0;
    std::int64_t count = 1;
};

// A place from which an action can be taken, while `when` holds.
struct PuzzleSpot {
    PlaceId place = 0;
    Formula when{};
};

// Something that the player may choose to do. It gives its flag a value that the flag lacks.
struct PuzzleAction {
    FlagId flag = 0;
    bool value = true;
    Formula when{};
    std::vector<PuzzleSpot> spots{};
    std::optional<PuzzleAmount> needs{};
    bool spends = false;  // what it needs is used up
    std::vector<PuzzleAmount> gains{};
    bool repeats = false;  // it can be taken again for its gains
};

// A flag that follows a formula.
struct PuzzleRule {
    FlagId flag = 0;
    Formula when{};
    bool latches = false;  // once on, it stays on
};

struct Puzzle {
    // The flag that the actions that end the game set. No formula reads it.
    static constexpr FlagId kEnding = 0;

    std::int32_t places = 1;  // the player starts in place 0
    FlagValues initial{0};
    std::vector<FlagId> watched{kEnding};  // the flags of which to decide whether they can be on
    std::vector<bool> is_key{};            // by ResourceId: a wrong way to spend it is a fault
    std::vector<PuzzlePassage> passages{};
    std::vector<PuzzleAction> actions{};
    std::vector<PuzzleRule> rules{};
};

// Calls `visit` with every formula of a Puzzle, which may be const.
template <class AnyPuzzle, class Visit>
void for_each_formula(AnyPuzzle& puzzle, const Visit& visit) {
    for (auto& passage : puzzle.passages) visit(passage.when);
    for (auto& rule : puzzle.rules) visit(rule.when);
    for (auto& action : puzzle.actions) {
        visit(action.when);
        for (auto& spot : action.spots) visit(spot.when);
    }
}

// Returns, for each flag, whether it matters when the flag is turned on. Turning on any other flag
// can only help, so a search does it at the first chance.
FlagValues find_risky_flags(const Puzzle& puzzle);

}  // namespace gg::check
