#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"
#include "sim/stage.hpp"

// Loot as a weapon: the pile ahead of the shovel, and its flight.
namespace gg {

// Draws loot into the pile of each player who holds her shovel.
void gather_loot(Scene& scene, const Stage& stage);

// How many stacks are in her pile.
std::int32_t pile_size(const Scene& scene, PlayerIndex player);

// Adds what is in the shovel's reach to her pile.
void scoop(Scene& scene, const Stage& stage, const Player& player);

float gather_reach(const Scene& scene, const Rules& rules);
std::int32_t volley_damage(const Rules& rules, ItemId item);

// Sends one stack off from where it is.
void launch(Loot& loot, const Tuning& tuning, PlayerIndex player, Vec2 direction);

// Sends her whole pile off in a fan round her aim.
void launch_pile(Scene& scene, const Stage& stage, const Player& player);

// One tick of a stack that is gathered or launched.
void fly_from_shovel(Scene& scene, const Stage& stage, Loot& loot, Events& events);

// Hurts the first thing on the way that this trip has not yet hurt, if there is one, with
// `damage_share` of the loot's damage. A kill raises the worth of treasure.
std::optional<Contact> strike_along(Scene& scene, const Stage& stage, Loot& loot, Vec2 to,
                                    float damage_share, Events& events);

}  // namespace gg
