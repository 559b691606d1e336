#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

// Brings what the players have from one scene into the next.
namespace gg {

// Copies what belongs to the whole party: its savings, relics, curses and next job.
void carry_over_shared(Scene& scene, const Scene& before);

// `player` is new in `scene`. A fallen player comes along too, with `min_hp`, and with the starting
// gun in place of the guns that they dropped.
void carry_over_player(Scene& scene, Player& player, const Player& before, std::int32_t min_hp);

// Copies the loot that follows its owner from level to level.
void carry_over_owned_loot(Scene& scene, const Rules& rules, const Scene& before);

// Removes the players and all that was carried over from a scene that is kept.
void remove_party(Scene& scene);

}  // namespace gg
