#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Enemies that eat loot.
namespace gg {

// Returns the position of the nearest lure, or else the nearest edible loot, that the enemy can
// walk straight to.
std::optional<Vec2> find_loot_to_eat(const Enemy& enemy, const Scene& scene,
                                     const LevelContext& context);

// Eats one stack within the enemy's reach. Returns true if it ate one.
bool eat_loot(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events);

// Drops everything that the enemy ate, adding interest to treasure that has not yet earned any.
void drop_eaten_loot(Enemy& enemy, Scene& scene, const LevelContext& context);

}  // namespace gg
