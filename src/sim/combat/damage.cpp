#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/combat/rally.hpp"
#include "sim/enemies/defences.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/statuses.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/loot/pile.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

// Simultaneous hits add up, but the total is capped at the strongest single knockback.
void apply_knockback(Enemy& enemy, const EnemyKind& kind, const Damage& hit) {
    const float knock = hit.knock / kind.mass;
    enemy.knock =
        clamp_length(enemy.knock + hit.direction * knock, std::max(knock, length(enemy.knock)));
}

void flinch(Enemy& enemy, const Damage& hit, const Rules& rules) {
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (!flinches(kind)) return;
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
    const std::int32_t damage = apply_defences(enemy, kind, hit, events);
    if (damage == 0 && hit.damage > 0) {
        events.emplace_back(HitBlocked{enemy.id, enemy.kind, hit.direction, enemy.position});
        if (flinches(kind)) apply_knockback(enemy, kind, hit);
        wake_enemy(enemy, rules.tuning, events);
        apply_status(enemy, kind, hit.effect);
        return DamageResult::Blocked;
    }

    enemy.hp = std::max(0, enemy.hp - damage);
    if (enemy.hp == 0 && kind.undying_ticks > 0) knock_down(enemy, kind, events);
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
    if (by_rival) spill_wallet(player, scale_count(player.coins, scene.modifiers.wallet_spill));
    damage = absorb_with_gold(player, damage, rules.tuning);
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
