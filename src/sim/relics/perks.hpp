#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// The perks that need their own logic. The other perks only modify a number in another system.
namespace gg {

// Updates the perks that make loot act by itself: caltrops, eager chests and the drag net.
void update_loot_perks(Scene& scene, const LevelContext& context, Events& events);

float run_speed_factor(const Scene& scene, const Rules& rules, const Player& player);

// Returns the factor on the damage of the pile that the player is about to launch.
float wealth_damage_factor(const Scene& scene, const Rules& rules, const Player& player);

// Returns the factor on the damage of a hit by this piece, as it is now flying.
float piece_damage_factor(const Scene& scene, const Rules& rules, const Loot& loot);

// Emits RelicActed for the relics that helped this piece to its kill.
void emit_piece_kill_events(const Scene& scene, const Rules& rules, const Loot& loot,
                            Events& events);

// Called after a hit. Returns true if a perk stops the player's pile from spilling.
bool keeps_pile(const Scene& scene, const Rules& rules, const Player& player, Events& events);

void update_dodge_scoop(Scene& scene, const LevelContext& context, Player& player, Events& events);

// During the first half of a shovel swing, reflects the enemy shots in front of the player.
void parry(Scene& scene, const Rules& rules, const Player& player, Events& events);

// Called after a lethal hit. Revives the player for gold if the ransom perk is held, unused and
// affordable.
void pay_ransom(Scene& scene, const Rules& rules, Player& player, Events& events);

}  // namespace gg
