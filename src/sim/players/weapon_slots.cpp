#include "sim/players/weapon_slots.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

// This cancels any reload, which costs no ammunition.
void equip_slot(Player& player, WeaponSlot slot) {
    player.hand = slot;
    player.reload_ticks = 0;
}

bool equip_other_slot(Player& player) {
    const WeaponSlot other =
        player.hand == WeaponSlot::Sidearm ? WeaponSlot::Long : WeaponSlot::Sidearm;
    if (!player.weapon_in(other)) return false;
    equip_slot(player, other);
    return true;
}

// The stack starts at the player's position, so it stays on the same side of any wall.
void toss_from_player(Scene& scene, const LevelContext& context, const Player& player,
                      const Stack& stack, Vec2 direction, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    Loot& loot = toss_loot(scene, context, stack,
                           {player.position, direction * tuning.guns.drop_speed,
                            tuning.fighting.shot_height, tuning.guns.drop_rise});
    if (const std::optional<WeaponKind>& weapon = context.rules.items[stack.item].weapon) {
        const float strength = roll_between(scene.random, 0.5f, 1.0f);
        loot.gun_spin = {.spin = std::copysign(tuning.guns.drop_spin * strength, direction.x),
                         .despawn_ticks = scene.modifiers.pvp ? context.rules.modes.arena.gun_ticks
                                                              : weapon->despawn_ticks};
    }
    events.emplace_back(LootDropped{player.index, stack.item, stack.count, loot.position});
}

}  // namespace

void swap_on_press(Player& player, Events& events) {
    if (!player.controls.presses(Button::Swap) || !equip_other_slot(player)) return;
    events.emplace_back(WeaponSwapped{player.index, player.weapon()->item, player.position});
}

void pick_up_weapon(Scene& scene, const LevelContext& context, Player& player, Loot& gun,
                    Events& events) {
    const Stack taken{gun.stack.item, 1, gun.stack.data};
    --gun.stack.count;
    finish_pickup(scene, gun, player, taken, events);

    equip_slot(player, weapon_kind(context.rules, taken.item).slot);
    if (const std::optional<Stack> old = std::exchange(player.weapon(), taken)) {
        toss_from_player(scene, context, player, *old, player.aim, events);
    }
}

void drop_weapon_in_hand(Scene& scene, const LevelContext& context, Player& player,
                         Events& events) {
    const std::optional<Stack> gun = std::exchange(player.weapon(), std::nullopt);
    if (!gun) return;
    player.reload_ticks = 0;
    equip_other_slot(player);
    toss_from_player(scene, context, player, *gun, player.aim, events);
}

void drop_all_weapons(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    Vec2 direction = player.aim;
    const auto scatter = [&](const Stack& stack) {
        direction = rotated(direction, kGoldenAngle);
        toss_from_player(scene, context, player, stack, direction, events);
    };
    for (std::optional<Stack>& slot : player.weapons) {
        if (const std::optional<Stack> gun = std::exchange(slot, std::nullopt)) scatter(*gun);
    }
    while (Stack* const grenades =
               last_slot_of(player.bag, context.rules.tuning.supplies.grenade)) {
        scatter(take_from_slot(*grenades, grenades->count));
    }
}

void despawn_weapons(Scene& scene, const Rules& rules, Events& events) {
    for_each_loose_gun(scene, rules, [&](Loot& gun) {
        if (gun.gun_spin.despawn_ticks > 0 && --gun.gun_spin.despawn_ticks == 0)
            destroy_loot(scene, gun, events);
    });
}

}  // namespace gg
