#pragma once

#include "content/level_classes.hpp"

namespace gg {

// A property that is missing or cannot be used.
struct BadProperty {
    std::string name{};  // as its class spells it
    std::string problem{};
    Where where{};
    bool missing = false;
    bool guessed = false;  // a misspelt name, for which the plan has the one it resembles
};

struct PlanReading {
    Plan plan{};  // with a stand-in for each bad property
    std::vector<BadProperty> bad{};
};

// Like read_plan, but it lists every bad property in place of throwing at the first.
PlanReading try_plan(const LevelClass& level_class, std::span<const Value> given,
                     const Rules& rules, const Where& where);

}  // namespace gg
