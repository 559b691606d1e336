#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// Enemies that eat loot.
namespace gg {

// Returns the position of the nearest lure, or else the nearest edible loot, that the enemy can
// walk straight to.
std::optional<Vec2> find_craving(const Enemy& enemy, const Scene& scene, const Stage& stage);

// Eats one stack within the enemy's reach. Returns true if it ate one.
bool eat(Enemy& enemy, Scene& scene, const Stage& stage, Events& events);

// Drops everything that the enemy ate, adding interest to treasure that has not yet earned any.
void disgorge(Enemy& enemy, Scene& scene, const Stage& stage);

}  // namespace gg
