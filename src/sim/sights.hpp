#pragma once

#include <string>
#include <vector>

#include "sim/players/interaction.hpp"

// Names and descriptions of objects as the player sees them. For example, a mimic is described as a
// chest until it wakes.
namespace gg {

struct Sight {
    std::string label{};
    std::string action{};  // what the player can do with it
    std::string description{};
    Vec2 position{};
};

// Returns a label such as "Potion ×3" or "Gilded shotgun +2".
std::string label_of(const Stack& stack, const Rules& rules);

Sight sight_of(const Interactable& target, const Scene& scene, const Rules& rules);

// Describes every notable object within `reach`, nearest first.
std::vector<Sight> look_around(const Scene& scene, const Rules& rules, Vec2 point, float reach);

}  // namespace gg
