#pragma once

#include "bot/adventure/puzzle_search.hpp"

// Lists the things in a map that the bot might do once, and need never undo.
namespace gg::bot {

enum class Purpose {
    Finish,    // an exit that ends the level
    Progress,  // it may open the way
    Treasure,  // a chest
    Gold,      // anything else that may hold gold
    LongShot,  // there is no sign that it helps
    Travel,    // an exit to another map
};

struct Objective {
    Purpose purpose = Purpose::Progress;
    PlanStep step{};
    std::vector<Footing> footings{};  // the best first
    WireIndex condition = kNoWire;    // it must hold
    float penalty = 0.0f;             // it is added to the distance
};

// `present` is the first result of explore_puzzle.
std::vector<Objective> list_objectives(const PlanContext& plan, const PuzzleState& present);

// Lists the Gold objectives, which are many and seldom needed.
std::vector<Objective> list_gold_objectives(const PlanContext& plan);

}  // namespace gg::bot
