#pragma once

#include "editor/check/wiring/wired_game.hpp"

namespace gg::check {

// Finds the flags that the names in a `when` stand for.
class SignalTable {
public:
    // Every object must have its flags. The game must outlive the table.
    explicit SignalTable(const WiredGame& game);

    // A name that nothing has is reported elsewhere, so here it counts as both on and off.
    Formula formula_of(const SignalCondition& condition, std::size_t map) const;

private:
    const Formula* find(const ConditionTerm& term, std::size_t map) const;

    const LinkedMaps* linked_;
    std::vector<std::map<std::string, Formula>> signals_;  // by map, then by signal key
};

}  // namespace gg::check
