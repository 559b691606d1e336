#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/enemies/noise.hpp"

namespace gg {
namespace {

Harm hurt_enemy(Enemy& enemy, const Blow& blow, const Rules& rules, Events& events) {
    // These go on for many ticks, and would otherwise strike on every one.
    if (blow.cause == Cause::Hazard || blow.cause == Cause::Fire) {
        if (enemy.hazard_grace_ticks > 0) return Harm::None;
        enemy.hazard_grace_ticks = rules.tuning.fighting.hazard_grace_ticks;
    }
    enemy.hp = std::max(0, enemy.hp - blow.damage);
    events.emplace_back(EnemyHurt{enemy.id, enemy.kind, blow.by, blow.cause, blow.damage,
                                  blow.direction, enemy.position});
    if (enemy.hp == 0) {
        events.emplace_back(
            EnemyDied{enemy.id, enemy.kind, blow.by, blow.cause, blow.direction, enemy.position});
        return Harm::Killed;
    }

    // Blows that land together add up, but only to as much as the hardest could do alone.
    const float knock = blow.knock / rules.enemies[enemy.kind].mass;
    enemy.knock =
        limited(enemy.knock + blow.direction * knock, std::max(knock, length(enemy.knock)));
    enemy.stagger_ticks = rules.tuning.fighting.stagger_ticks;
    wake(enemy, rules.tuning, events);

    const bool attacking =
        enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
    if (attacking && blow.cause == Cause::Shovel)
        enemy.rest(rules.enemies[enemy.kind].attack.recover_ticks);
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

Harm hurt_player(Player& player, const Blow& blow, const Tuning& tuning, Events& events) {
    const std::int32_t shielded = std::min(player.shield, blow.damage);
    player.shield -= shielded;
    player.hp = std::max(0, player.hp - (blow.damage - shielded));
    player.knock = blow.direction * blow.knock;
    player.grace_ticks = tuning.player.grace_ticks;
    events.emplace_back(PlayerHurt{player.index, blow.cause, blow.damage, shielded, blow.direction,
                                   player.position});
    if (!player.alive()) kill_player(player, events);
    return Harm::Hurt;
}

}  // namespace

Harm deal(Scene& scene, const Rules& rules, const Target& target, const Blow& blow,
          Events& events) {
    return std::visit(
        Overloaded{[&](Enemy* enemy) { return hurt_enemy(*enemy, blow, rules, events); },
                   [&](Breakable* urn) { return hurt_breakable(*urn, blow, events); },
                   [&](Barrel* barrel) { return hurt_barrel(*barrel, blow, events); },
                   [&](Player* player) {
                       if (!can_be_hurt(*player, scene, rules.tuning)) return Harm::None;
                       return hurt_player(*player, blow, rules.tuning, events);
                   }},
        target);
}

void interrupt(Player& player) {
    player.wind_up_ticks = player.swing_ticks = player.reload_ticks = player.dodge_ticks = 0;
    player.interact_ticks = player.flight_ticks = 0;
    player.unspent_presses = {};
    player.recalling = false;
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
