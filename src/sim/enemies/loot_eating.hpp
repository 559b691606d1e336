#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Enemies that eat loot.
namespace gg {

// Returns false for weapons, keys, grave goods, an item box's offer, persistent pickups, and loot
// that is not lying on the ground.
bool is_edible(const Loot& loot, const Rules& rules);

// Moves the stack into the enemy, which holds it until drop_eaten_loot.
void swallow_stack(Enemy& enemy, Loot& loot, Scene& scene, const LevelContext& context,
                   Events& events);

// Returns the position of the nearest lure, or else the nearest edible loot, that the enemy can
// walk straight to.
std::optional<Vec2> find_loot_to_eat(const Enemy& enemy, const Scene& scene,
                                     const LevelContext& context);

// Eats one stack within the enemy's reach. Returns true if it ate one.
bool eat_loot(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events);

// Drops everything that the enemy ate, adding interest to treasure that has not yet earned any.
void drop_eaten_loot(Enemy& enemy, Scene& scene, const LevelContext& context);

}  // namespace gg
