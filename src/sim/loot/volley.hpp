#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Loot used as a weapon: gathering it into a pile in front of the shovel, and launching it.
namespace gg {

// Moves gathered loot toward its position in each player's pile.
void update_piles(Scene& scene, const LevelContext& context);

// Returns the number of stacks in the player's pile.
std::int32_t pile_size(const Scene& scene, PlayerIndex player);

// Adds the loot within the shovel's reach to the player's pile.
void scoop_loot(Scene& scene, const LevelContext& context, const Player& player);

float gather_reach(const Scene& scene, const Rules& rules);
std::int32_t volley_damage(const Rules& rules, ItemId item);

// Launches one stack from its current position.
void launch_loot(Loot& loot, const Tuning& tuning, PlayerIndex player, Vec2 direction);

// Launches the player's whole pile in a fan around the aim direction.
void launch_pile(Scene& scene, const LevelContext& context, const Player& player);

// The perks that change launched loot. They are looked up once a tick, not for each stack.
struct VolleyPerks {
    std::int32_t extra_hits = 0;
    bool homes = false;
};
VolleyPerks volley_perks(const Scene& scene, const Rules& rules);

// Updates a gathered or launched stack for one tick.
void update_shovel_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks,
                        Loot& loot, Events& events);

// Damages the first target between the loot and `to` that it has not yet hit on this trip. The
// loot's damage is multiplied by `damage_factor`. A kill raises the worth of treasure.
std::optional<SweepHit> hit_along_path(Scene& scene, const LevelContext& context, Loot& loot,
                                       Vec2 to, float damage_factor, Events& events);

}  // namespace gg
