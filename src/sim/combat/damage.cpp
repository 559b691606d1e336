#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/combat/burning.hpp"
#include "sim/combat/grace.hpp"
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
    if (!flinches(kind) || hit.lingering) return;
    apply_knockback(enemy, kind, hit);
    enemy.stagger_ticks = rules.tuning.fighting.stagger_ticks;
    const bool attacking =
        enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
    if (attacking && hit.cause == Cause::Shovel) enemy.rest(attack_of(enemy, kind).recover_ticks);
}

// Applies the perks that depend on the state of the enemy.
Damage with_enemy_perks(Damage hit, const Enemy& enemy, const Scene& scene, const Rules& rules,
                        Events& events) {
    if (!hit.by || hit.lingering) return hit;
    std::int32_t percent = 0;
    const auto add = [&](Perk perk) {
        percent += perk_amount(scene, rules, perk);
        if (scale_count(hit.damage, percent_factor(percent)) >= enemy.hp)
            emit_perk_event(scene, rules, perk, *hit.by, enemy.position, events);
    };
    if (enemy.burn_ticks > 0) add(Perk::BurningDamage);
    if (enemy.has_status(Status::Stunned)) add(Perk::StunnedDamage);
    if (percent != 0) hit.damage = scale_count(hit.damage, percent_factor(percent));
    return hit;
}

// Tells the relics, the rally and the bounty of a player's hit.
void credit_hit(Scene& scene, Player& player, Enemy& enemy, const Damage& hit, const Rules& rules,
                Events& events) {
    const bool killed = enemy.hp == 0;
    TriggerEvent trigger_event{.trigger = Trigger::Hit,
                               .player = player.index,
                               .position = enemy.position,
                               .direction = hit.direction,
                               .by_loot = hit.cause == Cause::Loot,
                               .times = hit.pieces,
                               .item = hit.item,
                               .banked = hit.banked,
                               .dragged = hit.reeled_in,
                               .burning = enemy.burn_ticks > 0 || hit.cause == Cause::Fire,
                               .enemy = scene.enemies.handle_of(enemy)};
    if (!hit.lingering) queue_trigger(scene, trigger_event);
    trigger_event.trigger = Trigger::Kill;
    trigger_event.times = 1;
    if (killed) queue_trigger(scene, trigger_event);
    if (hit.cause != Cause::Loot) return;
    if (!hit.lingering) record_rally_hit(scene, player, killed, rules.tuning, events);
    if (killed) earn_bounty(scene, rules, player, enemy, hit.gold, events);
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
        if (hit.lingering) return DamageResult::None;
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
    if (hit.by) credit_hit(scene, scene.players[*hit.by], enemy, hit, rules, events);
    if (enemy.hp == 0) {
        events.emplace_back(
            EnemyDied{enemy.id, enemy.kind, hit.by, hit.cause, hit.direction, enemy.position});
        return DamageResult::Killed;
    }
    wake_enemy(enemy, rules.tuning, events);
    flinch(enemy, hit, rules);
    if (hit.by && hit.burn_ticks > 0) ignite_enemy(enemy, *hit.by, hit.burn_ticks);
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
    if (const std::int32_t percent = perk_amount(scene, rules, Perk::DamageTaken))
        damage = scale_count(damage, percent_factor(percent));
    const bool follows_up = player.grace_ticks > 0;
    damage = apply_grace(scene, rules, player, hit, damage);
    if (follows_up && damage == 0) return DamageResult::Hurt;  // only a fraction of a point landed
    damage = absorb_with_gold(player, damage, rules.tuning);
    const std::int32_t absorbed = std::min(player.shield, damage);
    player.shield -= absorbed;
    player.hp = std::max(0, player.hp - (damage - absorbed));
    player.knock = hit.direction * hit.knock;

    events.emplace_back(
        PlayerHurt{player.index, hit.cause, damage, absorbed, hit.direction, player.position});
    queue_trigger(scene, {Trigger::Hurt, player.index, player.position, -hit.direction});
    if (!keeps_pile(scene, rules, player, events)) spill_pile(scene, rules.tuning, player, events);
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
    return std::visit(Overloaded{[&](Enemy* enemy) {
                                     return hurt_enemy(
                                         scene, *enemy,
                                         with_enemy_perks(hit, *enemy, scene, rules, events), rules,
                                         events);
                                 },
                                 [&](Breakable* urn) { return hurt_breakable(*urn, hit, events); },
                                 [&](Barrel* barrel) { return hurt_barrel(*barrel, hit, events); },
                                 [&](Player* player) {
                                     if (!can_be_hurt(*player, scene, rules.tuning))
                                         return DamageResult::None;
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
