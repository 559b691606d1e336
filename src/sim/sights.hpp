#pragma once

#include <string>
#include <vector>

#include "sim/players/interaction.hpp"

// What things are called, as a player would take them: a mimic is a chest until it wakes.
namespace gg {

struct Sight {
    std::string label{};
    std::string action{};  // what she could do about it
    std::string description{};
    Vec2 position{};
};

// Such as "Potion ×3", or "Gilded shotgun +2".
std::string label_of(const Stack& stack, const Rules& rules);

Sight sight_of(const Interactable& thing, const Scene& scene, const Rules& rules);

// Everything worth naming within `reach`, the nearest first.
std::vector<Sight> look_around(const Scene& scene, const Rules& rules, Vec2 point, float reach);

}  // namespace gg
