#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/combat/rally.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/statuses.hpp"
#include "sim/loot/pile.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool is_environmental(const Damage& hit) {
    return hit.cause == Cause::Hazard || hit.cause == Cause::Fire || hit.cause == Cause::Fall;
}

float guard_multiplier(const Enemy& enemy, const Guard& guard, const Damage& hit) {
    if (is_environmental(hit)) return 1.0f;
    float multiplier = hit.cause == Cause::Loot ? guard.volley : guard.weapons;
    if (hit.banked) multiplier = guard.banked;
    if (hit.dragged) multiplier = guard.dragged;
    return enemy.guard_is_down || hit.ignores_guard ? std::max(multiplier, 1.0f) : multiplier;
}

// Returns the damage that gets through to the enemy's health.
std::int32_t apply_armour(Enemy& enemy, const Armour& armour, const Damage& hit,
                          std::int32_t damage, Events& events) {
    if (hit.item == armour.item) return scale_count(damage, armour.own_factor);
    if (enemy.plates == 0 || hit.cause == Cause::Fall) return damage;

    enemy.plate_wear += hit.damage;
    const std::int32_t shed = std::min(enemy.plates, enemy.plate_wear / armour.plate_hp);
    enemy.plate_wear %= armour.plate_hp;
    enemy.plates -= shed;
    enemy.loose_plates += shed;
    if (shed > 0) events.emplace_back(PlatesShed{enemy.id, enemy.kind, shed, enemy.position});
    return 0;
}

// Simultaneous hits add up, but the total is capped at the strongest single knockback.
void apply_knockback(Enemy& enemy, const EnemyKind& kind, const Damage& hit) {
    const float knock = hit.knock / kind.mass;
    enemy.knock =
        clamp_length(enemy.knock + hit.direction * knock, std::max(knock, length(enemy.knock)));
}

void flinch(Enemy& enemy, const Damage& hit, const Rules& rules) {
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (kind.boss) return;
    apply_knockback(enemy, kind, hit);
    enemy.stagger_ticks = rules.tuning.fighting.stagger_ticks;
    const bool attacking =
        enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
    if (attacking && hit.cause == Cause::Shovel) enemy.rest(attack_of(enemy, kind).recover_ticks);
}

DamageResult hurt_enemy(Scene& scene, Enemy& enemy, const Damage& hit, const Rules& rules,
                        Events& events) {
    // Hazards and fire last for many ticks, so a cooldown stops them from hitting on every tick.
    if (hit.cause == Cause::Hazard || hit.cause == Cause::Fire) {
        if (enemy.hazard_grace_ticks > 0) return DamageResult::None;
        enemy.hazard_grace_ticks = rules.tuning.fighting.hazard_grace_ticks;
    }
    const EnemyKind& kind = rules.enemies[enemy.kind];
    std::int32_t damage = hit.damage;
    if (const float multiplier = guard_multiplier(enemy, kind.guard, hit); multiplier != 1.0f)
        damage = scale_count(damage, multiplier);
    if (kind.armour) damage = apply_armour(enemy, *kind.armour, hit, damage, events);
    if (damage == 0 && hit.damage > 0) {
        events.emplace_back(HitBlocked{enemy.id, enemy.kind, hit.direction, enemy.position});
        if (!kind.boss) apply_knockback(enemy, kind, hit);
        wake_enemy(enemy, rules.tuning, events);
        apply_status(enemy, kind, hit.effect);
        return DamageResult::Blocked;
    }

    enemy.hp = std::max(0, enemy.hp - damage);
    events.emplace_back(
        EnemyHurt{enemy.id, enemy.kind, hit.by, hit.cause, damage, hit.direction, enemy.position});
    if (hit.by) {
        TriggerEvent trigger_event{Trigger::Hit, *hit.by, enemy.position, hit.direction,
                                   hit.cause == Cause::Loot};
        queue_trigger(scene, trigger_event);
        trigger_event.trigger = Trigger::Kill;
        if (enemy.hp == 0) queue_trigger(scene, trigger_event);
    }
    if (hit.by && hit.cause == Cause::Loot) {
        Player& player = scene.players[*hit.by];
        record_rally_hit(scene, player, enemy.hp == 0, rules.tuning, events);
        if (enemy.hp == 0) earn_bounty(scene, rules, player, enemy, hit.gold, events);
    }
    if (enemy.hp == 0) {
        events.emplace_back(
            EnemyDied{enemy.id, enemy.kind, hit.by, hit.cause, hit.direction, enemy.position});
        return DamageResult::Killed;
    }
    wake_enemy(enemy, rules.tuning, events);
    flinch(enemy, hit, rules);
    apply_status(enemy, kind, hit.effect);
    return DamageResult::Hurt;
}

DamageResult hurt_breakable(Breakable& urn, const Damage& hit, Events& events) {
    urn.hp = std::max(0, urn.hp - hit.damage);
    events.emplace_back(
        BreakableHit{urn.id, urn.hp == 0, hit.direction, urn.position, urn.solid.has_value()});
    return DamageResult::Hurt;
}

// The shovel only pushes a barrel. Anything else damages it, and its fuse lights at 0 hit points.
DamageResult hurt_barrel(Barrel& barrel, const Damage& hit, Events& events) {
    constexpr float kNonShovelKnockFactor = 0.4f;
    const bool batted = hit.cause == Cause::Shovel;
    const bool was_intact = barrel.hp > 0;
    if (!batted) barrel.hp = std::max(0, barrel.hp - hit.damage);
    if (hit.knock > 0.0f)
        barrel.velocity = hit.direction * (hit.knock * (batted ? 1.0f : kNonShovelKnockFactor));
    if (hit.by) barrel.last_hit_by = hit.by;
    if (was_intact || hit.by)
        events.emplace_back(BarrelHit{barrel.id, was_intact && barrel.hp == 0, barrel.position});
    return DamageResult::Hurt;
}

DamageResult hurt_player(Scene& scene, Player& player, const Damage& hit, const Rules& rules,
                         Events& events) {
    if (hit.cause == Cause::Fire && perk_amount(scene, rules, Perk::Fireproof) > 0)
        return DamageResult::None;
    const bool by_rival = scene.modifiers.pvp && hit.by && hit.by != player.index;
    std::int32_t damage =
        hit.enemy ? scale_count(hit.damage, scene.modifiers.enemy_damage) : hit.damage;
    if (by_rival) damage = scale_count(damage, rules.modes.arena.rival_damage);
    const std::int32_t absorbed = std::min(player.shield, damage);
    player.shield -= absorbed;
    player.hp = std::max(0, player.hp - (damage - absorbed));
    player.knock = hit.direction * hit.knock;

    // A rival's hit has its own invulnerability time, or only one coin of a volley would count.
    player.grace_ticks = by_rival ? rules.modes.arena.grace_ticks : rules.tuning.player.grace_ticks;
    events.emplace_back(
        PlayerHurt{player.index, hit.cause, damage, absorbed, hit.direction, player.position});
    queue_trigger(scene, {Trigger::Hurt, player.index, player.position, -hit.direction});
    spill_pile(scene, rules.tuning, player, events);
    end_rally(player, events);

    if (!player.alive()) pay_ransom(scene, rules, player, events);
    if (player.alive()) return DamageResult::Hurt;
    player.killer = {hit.cause, hit.enemy};
    if (by_rival) ++scene.players[*hit.by].rivals_slain;
    kill_player(player, events);
    return DamageResult::Hurt;
}

}  // namespace

DamageResult apply_damage(Scene& scene, const Rules& rules, const Target& target, const Damage& hit,
                          Events& events) {
    return std::visit(
        Overloaded{[&](Enemy* enemy) { return hurt_enemy(scene, *enemy, hit, rules, events); },
                   [&](Breakable* urn) { return hurt_breakable(*urn, hit, events); },
                   [&](Barrel* barrel) { return hurt_barrel(*barrel, hit, events); },
                   [&](Player* player) {
                       if (!can_be_hurt(*player, scene, rules.tuning)) return DamageResult::None;
                       return hurt_player(scene, *player, hit, rules, events);
                   }},
        target);
}

void cancel_actions(Player& player) {
    player.wind_up_ticks = player.swing_ticks = player.reload_ticks = player.dodge_ticks = 0;
    player.interact_ticks = player.flight_ticks = 0;
    player.buffered_presses = {};
    player.recalling = player.scooping = false;
    player.digging.reset();
}

void kill_player(Player& player, Events& events) {
    player.hp = 0;
    cancel_actions(player);
    events.emplace_back(PlayerDied{player.index, player.position});
}

Vec2 decay_knockback(Vec2 knock, const Tuning& tuning) {
    constexpr float kMinVisibleSpeed = 0.05f;
    return within(knock, {}, kMinVisibleSpeed) ? Vec2{} : knock * tuning.fighting.knock_kept;
}

}  // namespace gg
