#include "sim/enemies/attacks.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/explosions.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/enemies/loot_eating.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/entity_caps.hpp"

namespace gg {
namespace {

Vec2 nearest_axis(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y))
        return {std::copysign(1.0f, direction.x), 0.0f};
    return {0.0f, std::copysign(1.0f, direction.y)};
}

// Fires one fan of shots. Marks (shots with no speed) appear under the target and in a ring around
// it. Other shots start at the enemy.
void fire_fan(const Enemy& enemy, Scene& scene, const LevelContext& context, const Attack& attack,
              Vec2 target) {
    if (!attack.projectile) return;
    const ProjectileKind& kind = context.rules.projectiles[*attack.projectile];
    const std::int32_t fans_before =
        attack.repeat_ticks > 0 ? enemy.state_ticks / attack.repeat_ticks : 0;
    const Vec2 aim = rotated(enemy.facing, attack.turn_degrees * static_cast<float>(fans_before));
    for (std::int32_t shot = 0; shot < attack.shots; ++shot) {
        const Vec2 direction = fan_direction(aim, attack.spread_degrees, shot, attack.shots);
        Vec2 origin = enemy.position;
        if (kind.speed == 0.0f) {
            const float offset = shot == 0 ? 0.0f : 2 * kind.burst.value_or(Burst{}).radius;
            origin = context.terrain.walls.slide(target, direction * offset, kind.radius);
        }
        spawn_projectile(
            scene, context.rules,
            {*attack.projectile, std::nullopt, origin, direction, target, 1.0f, enemy.kind});
    }
}

void melee_attack(Enemy& enemy, Scene& scene, const LevelContext& context, const Attack& attack,
                  Events& events) {
    for (Player& player : scene.players) {
        if (enemy.struck || !within(player.position, enemy.position, attack.reach)) continue;
        if (!context.terrain.walls.is_line_clear(enemy.position, player.position)) continue;
        const Damage hit{.cause = Cause::Claw,
                         .damage = attack.damage,
                         .direction = enemy.facing,
                         .knock = attack.knock,
                         .enemy = enemy.kind};
        enemy.struck =
            apply_damage(scene, context.rules, &player, hit, events) != DamageResult::None;
    }
}

void end_attack(Enemy& enemy, const EnemyKind& kind, std::int32_t rest_ticks) {
    enemy.rest(rest_ticks);
    enemy.cooldown_ticks = rest_ticks + scale_count(attack_of(enemy, kind).cooldown_ticks,
                                                    1.0f / haste_of(enemy, kind));
    select_next_attack(enemy, kind);
}

void summon(Scene& scene, const LevelContext& context, const Summons& summons, Vec2 centre,
            Vec2 facing, Events& events) {
    constexpr float kSummonRadius = 34.0f;
    if (scene.enemies.size() >= kMaxEnemiesForSummons) return;
    const auto is_active_summon = [&](const Enemy& other) {
        const bool is_same_kind =
            other.kind == summons.kind || other.kind == context.rules.enemies[summons.kind].elite;
        return is_same_kind && other.state != EnemyState::Asleep;
    };
    const auto existing =
        std::count_if(scene.enemies.begin(), scene.enemies.end(), is_active_summon);
    for (std::int32_t spawned = 0;
         spawned < summons.count && existing + spawned < summons.max_alive; ++spawned) {
        const Vec2 offset = fan_direction(facing, 360.0f, spawned, summons.count) * kSummonRadius;
        const Vec2 position = context.terrain.walk_blockers().slide(
            centre, offset, context.rules.tuning.player.radius);
        spawn_enemy(scene, context, summons.kind, position, events);
    }
}

}  // namespace

void update_attack_warning(Enemy& enemy, Scene& scene, const LevelContext& context,
                           const Player& target, Events& events) {
    const Attack& attack = attack_of(enemy, context.rules.enemies[enemy.kind]);
    // The aim is locked for the second half of the warning, so that the player can step aside.
    if (enemy.state_ticks * 2 <= attack.warn_ticks)
        enemy.facing = normalized(target.position - enemy.position, enemy.facing);
    if (attack.tide) enemy.facing = nearest_axis(enemy.facing);
    if (enemy.state_ticks < attack.warn_ticks) return;

    enemy.enter(EnemyState::Attacking);
    enemy.struck = enemy.stalled = false;
    events.emplace_back(EnemyAttacked{enemy.id, enemy.kind, enemy.position});
    if (attack.vacuum || attack.tide)
        events.emplace_back(SweepBegan{enemy.id, attack.vacuum.has_value(), enemy.position});
    if (attack.slam)
        explode(scene, context, enemy.position, *attack.slam, std::nullopt, enemy.kind, events);
    fire_fan(enemy, scene, context, attack, target.position);
}

void update_attack(Enemy& enemy, Scene& scene, const LevelContext& context, const Player* target,
                   Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    const Attack& attack = attack_of(enemy, kind);
    if (enemy.stalled && attack.stun_ticks > 0) {
        end_attack(enemy, kind, attack.stun_ticks);
        enemy.stunned = true;
        events.emplace_back(EnemyStunned{enemy.id, enemy.kind, enemy.position});
        return;
    }
    enemy.velocity = enemy.facing * attack.dash_speed;
    if (attack.damage > 0) melee_attack(enemy, scene, context, attack, events);

    if (enemy.state_ticks >= attack.ticks) {
        end_attack(enemy, kind, attack.recover_ticks);
    } else if (target && attack.repeat_ticks > 0 && enemy.state_ticks % attack.repeat_ticks == 0) {
        const bool keeps_facing =
            attack.turn_degrees != 0.0f || attack.tide || attack.dash_speed > 0.0f;
        if (!keeps_facing)
            enemy.facing = normalized(target->position - enemy.position, enemy.facing);
        fire_fan(enemy, scene, context, attack, target->position);
    }
}

void select_next_attack(Enemy& enemy, const EnemyKind& kind) {
    const auto count = static_cast<std::int32_t>(kind.attacks.size());
    for (std::int32_t tried = 0; tried < count; ++tried) {
        enemy.attack = (enemy.attack + 1) % count;
        const Attack& attack = attack_of(enemy, kind);
        if (enemy.phase >= attack.from_phase && (!attack.only_bare || enemy.plates == 0)) return;
    }
}

void update_boss_phase(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events) {
    constexpr std::int32_t kPhaseChangeTicks = 70;
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    const auto next = static_cast<std::size_t>(enemy.phase);
    if (next >= kind.phases.size() ||
        enemy.hp >= scale_count(enemy.max_hp, kind.phases[next].below))
        return;
    ++enemy.phase;
    end_attack(enemy, kind, kPhaseChangeTicks);
    drop_eaten_loot(enemy, scene, context);
    events.emplace_back(PhaseBegan{enemy.id, enemy.kind, enemy.phase, enemy.position});
}

void spawn_summons(Scene& scene, const LevelContext& context, Events& events) {
    for (std::size_t slot = 0; slot < scene.enemies.capacity(); ++slot) {
        const Enemy& enemy = scene.enemies.slots[slot];
        if (enemy.state != EnemyState::Attacking || enemy.state_ticks != 0 || enemy.hp <= 0)
            continue;
        const Attack& attack = attack_of(enemy, context.rules.enemies[enemy.kind]);
        if (attack.summons)
            summon(scene, context, *attack.summons, enemy.position, enemy.facing, events);
    }
}

}  // namespace gg
