#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool is_from_the_ground(const Blow& blow) {
    return blow.cause == Cause::Hazard || blow.cause == Cause::Fire || blow.cause == Cause::Fall;
}

float share_let_through(const Enemy& enemy, const Guard& guard, const Blow& blow) {
    if (is_from_the_ground(blow)) return 1.0f;
    float share = blow.cause == Cause::Loot ? guard.volley : guard.weapons;
    if (blow.banked) share = guard.banked;
    if (blow.dragged) share = guard.dragged;
    return enemy.stunned ? std::max(share, 1.0f) : share;
}

// Returns the damage that reaches its health.
std::int32_t strike_armour(Enemy& enemy, const Armour& armour, const Blow& blow,
                           std::int32_t damage, Events& events) {
    if (blow.item == armour.item) return scaled(damage, armour.own_factor);
    if (enemy.plates == 0 || blow.cause == Cause::Fall) return damage;

    enemy.plate_wear += blow.damage;
    const std::int32_t shed = std::min(enemy.plates, enemy.plate_wear / armour.plate_hp);
    enemy.plate_wear %= armour.plate_hp;
    enemy.plates -= shed;
    enemy.loose_plates += shed;
    if (shed > 0) events.emplace_back(PlatesShed{enemy.id, enemy.kind, shed, enemy.position});
    return 0;
}

// Blows that land together add up, but only to as much as the hardest could do alone.
void knock_back(Enemy& enemy, const EnemyKind& kind, const Blow& blow) {
    const float knock = blow.knock / kind.mass;
    enemy.knock =
        limited(enemy.knock + blow.direction * knock, std::max(knock, length(enemy.knock)));
}

void flinch(Enemy& enemy, const Blow& blow, const Rules& rules) {
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (kind.boss) return;
    knock_back(enemy, kind, blow);
    enemy.stagger_ticks = rules.tuning.fighting.stagger_ticks;
    const bool attacking =
        enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
    if (attacking && blow.cause == Cause::Shovel) enemy.rest(attack_of(enemy, kind).recover_ticks);
}

Harm hurt_enemy(Scene& scene, Enemy& enemy, const Blow& blow, const Rules& rules, Events& events) {
    // These go on for many ticks, and would otherwise strike on every one.
    if (blow.cause == Cause::Hazard || blow.cause == Cause::Fire) {
        if (enemy.hazard_grace_ticks > 0) return Harm::None;
        enemy.hazard_grace_ticks = rules.tuning.fighting.hazard_grace_ticks;
    }
    const EnemyKind& kind = rules.enemies[enemy.kind];
    std::int32_t damage = blow.damage;
    if (const float share = share_let_through(enemy, kind.guard, blow); share != 1.0f)
        damage = scaled(damage, share);
    if (kind.armour) damage = strike_armour(enemy, *kind.armour, blow, damage, events);
    if (damage == 0 && blow.damage > 0) {
        events.emplace_back(BlowBlocked{enemy.id, enemy.kind, blow.direction, enemy.position});
        if (!kind.boss) knock_back(enemy, kind, blow);
        wake(enemy, rules.tuning, events);
        return Harm::Blocked;
    }

    enemy.hp = std::max(0, enemy.hp - damage);
    events.emplace_back(EnemyHurt{enemy.id, enemy.kind, blow.by, blow.cause, damage, blow.direction,
                                  enemy.position});
    if (blow.by) {
        Occasion hit{Trigger::Hit, *blow.by, enemy.position, blow.direction,
                     blow.cause == Cause::Loot};
        note_occasion(scene, hit);
        hit.trigger = Trigger::Kill;
        if (enemy.hp == 0) note_occasion(scene, hit);
    }
    if (enemy.hp == 0) {
        events.emplace_back(
            EnemyDied{enemy.id, enemy.kind, blow.by, blow.cause, blow.direction, enemy.position});
        return Harm::Killed;
    }
    wake(enemy, rules.tuning, events);
    flinch(enemy, blow, rules);
    return Harm::Hurt;
}

Harm hurt_breakable(Breakable& urn, const Blow& blow, Events& events) {
    urn.hp = std::max(0, urn.hp - blow.damage);
    events.emplace_back(BreakableHit{urn.id, urn.hp == 0, blow.direction, urn.position});
    return Harm::Hurt;
}

// The shovel only sends it rolling. All else wears it down to its fuse.
Harm hurt_barrel(Barrel& barrel, const Blow& blow, Events& events) {
    constexpr float kNudgeShare = 0.4f;
    const bool batted = blow.cause == Cause::Shovel;
    const bool was_whole = barrel.hp > 0;
    if (!batted) barrel.hp = std::max(0, barrel.hp - blow.damage);
    if (blow.knock > 0.0f)
        barrel.velocity = blow.direction * (blow.knock * (batted ? 1.0f : kNudgeShare));
    if (blow.by) barrel.blamed = blow.by;
    if (was_whole || blow.by)
        events.emplace_back(BarrelHit{barrel.id, was_whole && barrel.hp == 0, barrel.position});
    return Harm::Hurt;
}

Harm hurt_player(Scene& scene, Player& player, const Blow& blow, const Rules& rules,
                 Events& events) {
    if (blow.cause == Cause::Fire && perk(scene, rules, Perk::Fireproof) > 0) return Harm::None;
    const bool by_rival = scene.terms.rivalry && blow.by && blow.by != player.index;
    std::int32_t damage = blow.enemy ? scaled(blow.damage, scene.terms.enemy_damage) : blow.damage;
    if (by_rival) damage = scaled(damage, rules.modes.arena.rival_damage);
    const std::int32_t shielded = std::min(player.shield, damage);
    player.shield -= shielded;
    player.hp = std::max(0, player.hp - (damage - shielded));
    player.knock = blow.direction * blow.knock;

    // A rival's volley would otherwise count as one coin.
    player.grace_ticks = by_rival ? rules.modes.arena.grace_ticks : rules.tuning.player.grace_ticks;
    events.emplace_back(
        PlayerHurt{player.index, blow.cause, damage, shielded, blow.direction, player.position});
    note_occasion(scene, {Trigger::Hurt, player.index, player.position, -blow.direction});

    if (!player.alive()) pay_ransom(scene, rules, player, events);
    if (player.alive()) return Harm::Hurt;
    player.killer = {blow.cause, blow.enemy};
    if (by_rival) ++scene.players[*blow.by].rivals_slain;
    kill_player(player, events);
    return Harm::Hurt;
}

}  // namespace

Harm deal(Scene& scene, const Rules& rules, const Target& target, const Blow& blow,
          Events& events) {
    return std::visit(
        Overloaded{[&](Enemy* enemy) { return hurt_enemy(scene, *enemy, blow, rules, events); },
                   [&](Breakable* urn) { return hurt_breakable(*urn, blow, events); },
                   [&](Barrel* barrel) { return hurt_barrel(*barrel, blow, events); },
                   [&](Player* player) {
                       if (!can_be_hurt(*player, scene, rules.tuning)) return Harm::None;
                       return hurt_player(scene, *player, blow, rules, events);
                   }},
        target);
}

void interrupt(Player& player) {
    player.wind_up_ticks = player.swing_ticks = player.reload_ticks = player.dodge_ticks = 0;
    player.interact_ticks = player.flight_ticks = 0;
    player.unspent_presses = {};
    player.recalling = player.scooping = false;
}

void kill_player(Player& player, Events& events) {
    player.hp = 0;
    interrupt(player);
    events.emplace_back(PlayerDied{player.index, player.position});
}

Vec2 faded_knock(Vec2 knock, const Tuning& tuning) {
    constexpr float kTooSlowToSee = 0.05f;
    return within(knock, {}, kTooSlowToSee) ? Vec2{} : knock * tuning.fighting.knock_kept;
}

}  // namespace gg
