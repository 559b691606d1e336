#include "sim/players/guns.hpp"

#include <cassert>

#include "sim/combat/projectiles.hpp"
#include "sim/combat/targets.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/loot/bag.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool can_reload(const Player& player, const Stack& gun, const Rules& rules) {
    if (gun.data.rounds >= weapon_kind(rules, gun.item).rounds) return false;
    return gun.data.spare > 0 || count_in_bag(player.bag, rules.tuning.supplies.clip) > 0;
}

// No ammunition moves until the reload finishes, so an interrupted reload costs nothing.
void finish_reload(Scene& scene, const Rules& rules, Player& player, Stack& gun, Events& events) {
    const std::int32_t full = weapon_kind(rules, gun.item).rounds;
    std::int32_t rounds = gun.data.rounds + gun.data.spare;
    if (Stack* const clips = last_slot_of(player.bag, rules.tuning.supplies.clip);
        clips && rounds < full) {
        Stack clip = take_from_slot(*clips, 1);
        consume_items(scene, clip, 1);
        rounds += full;
        queue_trigger(scene, {Trigger::Reload, player.index, player.position, player.aim});
    }
    gun.data.rounds = std::min(rounds, full);
    gun.data.spare = rounds - gun.data.rounds;
    events.emplace_back(ReloadFinished{player.index, player.position});
}

// An enemy's head can be drawn over the wall behind it. A player who points there means to hit the
// enemy, so the shot is aimed at its feet.
Vec2 resolve_aim_point(Scene& scene, const LevelContext& context, const Player& player) {
    const physics::Walls& walls = context.terrain.walls;
    Vec2 point = player.aim_point;
    if (walls.is_line_clear(player.position, point)) return point;

    for_each_target(scene, context, player.index, Box{player.aim_point, player.aim_point},
                    [&](const Target& target) {
                        if (contains(hurt_box(target, context.rules), player.aim_point) &&
                            walls.is_line_clear(player.position, feet_of(target))) {
                            point = feet_of(target);
                        }
                    });
    return point;
}

float gun_damage_factor(const Scene& scene, const Rules& rules, const Player& player,
                        const Stack& gun) {
    constexpr float kMaxHundreds = 5.0f;
    const float hundreds = std::min(static_cast<float>(player.coins) / 100.0f, kMaxHundreds);
    return perk_factor(scene, rules, Perk::GunDamage) +
           static_cast<float>(gun.data.upgrades) * rules.tuning.guns.upgrade_damage +
           hundreds * (perk_factor(scene, rules, Perk::Miser) - 1.0f);
}

void fire_gun(Scene& scene, const LevelContext& context, Player& player, Stack& gun,
              Events& events) {
    const WeaponKind& weapon = weapon_kind(context.rules, gun.item);
    const Vec2 aimed_at = resolve_aim_point(scene, context, player);
    const Vec2 direction = normalized(aimed_at - player.position, player.aim);
    const float damage_factor = gun_damage_factor(scene, context.rules, player, gun);

    for (std::int32_t pellet = 0; pellet < weapon.pellets; ++pellet) {
        // Each pellet deviates within its own slice of the spread, so the pattern has no gaps.
        const float slice = static_cast<float>(pellet) + roll_fraction(scene.random);
        const float degrees =
            (slice / static_cast<float>(weapon.pellets) - 0.5f) * weapon.spread_degrees;
        spawn_projectile(scene, context.rules,
                         {weapon.projectile, player.index, player.position,
                          rotated(direction, degrees), aimed_at, damage_factor});
    }
    --gun.data.rounds;
    player.fire_cooldown_ticks = weapon.cooldown_ticks;
    player.knock -= direction * weapon.recoil;
    events.emplace_back(ShotFired{player.index, gun.item, direction, player.position});
    queue_trigger(scene, {Trigger::Shot, player.index, player.position, direction});
    make_noise(scene, context, player.position, weapon.noise, events);
}

void pull_trigger(Scene& scene, const LevelContext& context, Player& player, Stack& gun,
                  Events& events) {
    const bool hands_busy = player.gathering() || player.recalling || player.digging;
    if (hands_busy) player.consume_press(Button::Fire);
    if (hands_busy || player.fire_cooldown_ticks > 0) return;

    const bool pressed = player.consume_press(Button::Fire);
    const bool auto_fires =
        weapon_kind(context.rules, gun.item).automatic && player.controls.holds(Button::Fire);
    if (gun.data.rounds > 0 && (pressed || auto_fires)) {
        fire_gun(scene, context, player, gun, events);
    } else if (pressed) {
        events.emplace_back(GunClicked{player.index, player.position});
    }
}

}  // namespace

void update_gun(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    std::optional<Stack>& gun = player.weapon();
    if (!gun) return;

    if (player.reload_ticks > 0) {
        if (--player.reload_ticks == 0) finish_reload(scene, context.rules, player, *gun, events);
        return;
    }
    pull_trigger(scene, context, player, *gun, events);

    const bool wanted = player.controls.presses(Button::Reload) || gun->data.rounds == 0;
    if (wanted && can_reload(player, *gun, context.rules)) {
        player.reload_ticks = weapon_kind(context.rules, gun->item).reload_ticks;
        events.emplace_back(ReloadStarted{player.index, player.position});
    }
}

std::int64_t rounds_carried(const Player& player, const Rules& rules) {
    const std::optional<Stack>& gun = player.weapon();
    if (!gun) return 0;
    const std::int64_t clips = count_in_bag(player.bag, rules.tuning.supplies.clip);
    return gun->data.rounds + gun->data.spare + clips * weapon_kind(rules, gun->item).rounds;
}

const WeaponKind& weapon_kind(const Rules& rules, ItemId gun) {
    const std::optional<WeaponKind>& weapon = rules.items[gun].weapon;
    assert(weapon);
    return *weapon;
}

}  // namespace gg
