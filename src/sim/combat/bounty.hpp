#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// The gold that a kill by loot earns. The piece that made the kill takes what it can of that as
// worth, and the enemy drops the rest.
namespace gg {

// Returns the highest worth that kills can give a piece of treasure.
std::int32_t max_worth(const Scene& scene, const Rules& rules);

// Returns the most that killing the enemy can earn, before the rally's multiplier.
std::int32_t bounty_of(const Enemy& enemy, const Scene& scene, const Rules& rules);

// Returns what a kill by this loot earns, before the bounty caps it.
std::int32_t gold_for_kill(const Scene& scene, const Loot& loot, const Rules& rules);

// Sets the reward of an enemy that the player's loot has just killed.
void earn_bounty(Scene& scene, const Rules& rules, Player& player, Enemy& enemy, std::int32_t gold,
                 Events& events);

// Moves as much of the dead enemy's reward as fits into the worth of the loot that killed it.
void raise_worth(const Scene& scene, Loot& loot, Enemy& enemy, const Rules& rules, Events& events);

// Throws out what is left of the reward, in the largest pieces that make it up.
void drop_reward(Scene& scene, const LevelContext& context, const Enemy& enemy);

}  // namespace gg
