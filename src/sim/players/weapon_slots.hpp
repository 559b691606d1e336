#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Swapping, picking up and dropping guns. A gun always keeps its rounds, look and upgrades.
namespace gg {

void swap_on_press(Player& player, Events& events);

// Puts the gun in its slot and equips it. The gun that was in that slot is dropped.
void pick_up_weapon(Scene& scene, const LevelContext& context, Player& player, Loot& gun,
                    Events& events);

void drop_weapon_in_hand(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Drops all the player's guns and grenades, as happens on death.
void drop_all_weapons(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Calls `callback` with every gun that nobody holds. The callback may remove the gun that it is
// given.
template <class AnyScene, class Callback>
void for_each_loose_gun(AnyScene& scene, const Rules& rules, const Callback& callback) {
    for (const ItemId item : rules.items.ids()) {
        if (scene.loot[item.index].size() == 0 || !rules.items[item].weapon) continue;
        for (auto& gun : scene.loot[item.index]) callback(gun);
    }
}

void despawn_weapons(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
