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

// Calls `visit` with every gun that nobody holds. It may remove the one it is given.
template <class AnyScene, class Visit>
void for_each_loose_gun(AnyScene& scene, const Rules& rules, const Visit& visit) {
    for (const ItemId item : rules.items.ids()) {
        if (scene.loot[item.index].size() == 0 || !rules.items[item].weapon) continue;
        for (auto& gun : scene.loot[item.index]) visit(gun);
    }
}

void despawn_weapons(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
