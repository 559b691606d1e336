#include "sim/combat/damage.hpp"

#include "core/overloaded.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

Harm hurt_enemy(Enemy& enemy, const Blow& blow, const Rules& rules, Events& events) {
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

Harm hurt_player(Player& player, const Blow& blow, const Tuning& tuning, Events& events) {
    player.hp = std::max(0, player.hp - blow.damage);
    player.knock = blow.direction * blow.knock;
    player.grace_ticks = tuning.player.grace_ticks;
    events.emplace_back(PlayerHurt{player.index, blow.damage, blow.direction, player.position});
    if (!player.alive()) kill_player(player, events);
    return Harm::Hurt;
}

Favour favour_for_need(const Scene& scene, const Rules& rules) {
    const Tuning::Supplies& supplies = rules.tuning.supplies;
    const bool anyone_short =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return player.alive() && rounds_carried(player, rules) < supplies.short_rounds;
        });
    return {supplies.clip, anyone_short ? supplies.short_ammo_weight : 1.0};
}

}  // namespace

Harm deal(const Scene& scene, const Rules& rules, const Target& target, const Blow& blow,
          Events& events) {
    return std::visit(
        Overloaded{[&](Enemy* enemy) { return hurt_enemy(*enemy, blow, rules, events); },
                   [&](Breakable* urn) { return hurt_breakable(*urn, blow, events); },
                   [&](Player* player) {
                       if (!can_be_hurt(*player, scene, rules.tuning)) return Harm::None;
                       return hurt_player(*player, blow, rules.tuning, events);
                   }},
        target);
}

void kill_player(Player& player, Events& events) {
    player.hp = 0;
    player.wind_up_ticks = player.swing_ticks = player.reload_ticks = player.dodge_ticks = 0;
    player.recalling = false;
    events.emplace_back(PlayerDied{player.index, player.position});
}

Vec2 faded_knock(Vec2 knock, const Tuning& tuning) {
    constexpr float kTooSlowToSee = 0.05f;
    return within(knock, {}, kTooSlowToSee) ? Vec2{} : knock * tuning.fighting.knock_kept;
}

void clear_away_dead(Scene& scene, const Stage& stage, Events& events) {
    const Rules& rules = stage.rules;
    const Tuning& tuning = rules.tuning;

    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp > 0) continue;
        if (enemy.table) {
            spill(scene, stage,
                  {.position = enemy.position,
                   .table = *enemy.table,
                   .height = rules.enemies[enemy.kind].hover,
                   .rise_share = tuning.fountain.spill_share,
                   .favour = favour_for_need(scene, rules)});
        }
        ++scene.kills;
        scene.enemies.release(enemy);
    }

    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) continue;
        spill(scene, stage,
              {.position = urn.position,
               .table = urn.table,
               .rolls = urn.rolls,
               .height = tuning.breakable.height,
               .rise_share = tuning.fountain.spill_share});
        make_noise(scene, urn.position, tuning.breakable.noise, tuning, events);
        scene.breakables.release(urn);
    }
}

}  // namespace gg
