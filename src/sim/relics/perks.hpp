#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// The perks that need their own logic. The other perks only modify a number in another system.
namespace gg {

// Updates the caltrops perk, and the perk that launches a chest's loot at enemies.
void update_loot_perks(Scene& scene, const LevelContext& context, Events& events);

void update_dodge_scoop(Scene& scene, const LevelContext& context, Player& player, Events& events);

// During the first half of a shovel swing, reflects the enemy shots in front of the player.
void parry(Scene& scene, const Rules& rules, const Player& player, Events& events);

// Called after a lethal hit. Revives the player for gold if the ransom perk is held, unused and
// affordable.
void pay_ransom(Scene& scene, const Rules& rules, Player& player, Events& events);

}  // namespace gg
