#include "sim/players/weapons.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/spill.hpp"
#include "sim/loot/taking.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

// A reload cut short has cost nothing.
void take_in_hand(Player& player, WeaponSlot slot) {
    player.hand = slot;
    player.reload_ticks = 0;
}

bool take_up_other(Player& player) {
    const WeaponSlot other =
        player.hand == WeaponSlot::Sidearm ? WeaponSlot::Long : WeaponSlot::Sidearm;
    if (!player.weapon_in(other)) return false;
    take_in_hand(player, other);
    return true;
}

// It leaves from where she stands, so it stays on her side of any wall.
void throw_down(Scene& scene, const Stage& stage, const Player& player, const Stack& stack,
                Vec2 direction, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    Loot& loot = toss_loot(scene, stage, stack,
                           {player.position, direction * tuning.guns.drop_speed,
                            tuning.fighting.shot_height, tuning.guns.drop_rise});
    if (const std::optional<WeaponKind>& weapon = stage.rules.items[stack.item].weapon) {
        const float strength = roll_between(scene.random, 0.5f, 1.0f);
        loot.tumble = {.spin = std::copysign(tuning.guns.drop_spin * strength, direction.x),
                       .despawn_ticks = scene.terms.rivalry ? stage.rules.modes.arena.gun_ticks
                                                            : weapon->despawn_ticks};
    }
    events.emplace_back(LootDropped{player.index, stack.item, stack.count, loot.position});
}

}  // namespace

void swap_on_press(Player& player, Events& events) {
    if (!player.controls.presses(Button::Swap) || !take_up_other(player)) return;
    events.emplace_back(WeaponSwapped{player.index, player.weapon()->item, player.position});
}

void take_weapon(Scene& scene, const Stage& stage, Player& player, Loot& gun, Events& events) {
    const Stack taken{gun.stack.item, 1, gun.stack.data};
    --gun.stack.count;
    note_taken(scene, gun, player, taken, events);

    take_in_hand(player, weapon_kind(stage.rules, taken.item).slot);
    if (const std::optional<Stack> old = std::exchange(player.weapon(), taken)) {
        throw_down(scene, stage, player, *old, player.aim, events);
    }
}

void drop_weapon_in_hand(Scene& scene, const Stage& stage, Player& player, Events& events) {
    const std::optional<Stack> gun = std::exchange(player.weapon(), std::nullopt);
    if (!gun) return;
    player.reload_ticks = 0;
    take_up_other(player);
    throw_down(scene, stage, player, *gun, player.aim, events);
}

void drop_arms(Scene& scene, const Stage& stage, Player& player, Events& events) {
    Vec2 direction = player.aim;
    const auto scatter = [&](const Stack& stack) {
        direction = rotated(direction, kGoldenAngle);
        throw_down(scene, stage, player, stack, direction, events);
    };
    for (std::optional<Stack>& slot : player.weapons) {
        if (const std::optional<Stack> gun = std::exchange(slot, std::nullopt)) scatter(*gun);
    }
    while (Stack* const grenades = last_slot_of(player.bag, stage.rules.tuning.supplies.grenade)) {
        scatter(take_from(*grenades, grenades->count));
    }
}

void despawn_weapons(Scene& scene, const Rules& rules, Events& events) {
    for_each_loose_gun(scene, rules, [&](Loot& gun) {
        if (gun.tumble.despawn_ticks > 0 && --gun.tumble.despawn_ticks == 0)
            destroy_loot(scene, gun, events);
    });
}

}  // namespace gg
