#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// How guns change hands. A gun keeps its rounds, look and upgrades through all of it.
namespace gg {

void swap_on_press(Player& player, Events& events);

// Into its slot and her hand. The gun that was in that slot is dropped.
void take_weapon(Scene& scene, const Stage& stage, Player& player, Loot& gun, Events& events);

void drop_weapon_in_hand(Scene& scene, const Stage& stage, Player& player, Events& events);

// All her guns and grenades, as the dead do.
void drop_arms(Scene& scene, const Stage& stage, Player& player, Events& events);

void despawn_weapons(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
