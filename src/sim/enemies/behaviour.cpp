#include "sim/enemies/behaviour.hpp"

#include "sim/attacks/attack_behaviour.hpp"
#include "sim/attacks/attacks.hpp"
#include "sim/attacks/loot_sweep.hpp"
#include "sim/bosses/corpses.hpp"
#include "sim/bosses/gorging.hpp"
#include "sim/bosses/reflection.hpp"
#include "sim/bosses/scales.hpp"
#include "sim/enemies/fleeing.hpp"
#include "sim/enemies/loot_eating.hpp"
#include "sim/enemies/pathfinding.hpp"
#include "sim/enemies/patrols.hpp"
#include "sim/enemies/statuses.hpp"
#include "sim/enemies/unreachable_players.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Returns the direction in which an enemy with a clear path to its target moves. The length is the
// fraction of full speed.
Vec2 approach_direction(const Enemy& enemy, const EnemyKind& kind, Vec2 to_target,
                        const Tuning& tuning) {
    // Within this range of its keep_distance, the enemy blends from closing in to backing off.
    constexpr float kBlendDistance = 16.0f;
    constexpr float kSidestepFactor = 0.4f;

    const Vec2 toward = normalized(to_target);
    const Vec2 tangent = perpendicular(toward) * (enemy.clockwise ? -1.0f : 1.0f);
    const float closing =
        std::clamp((length(to_target) - kind.keep_distance) / kBlendDistance, -1.0f, 1.0f);
    switch (kind.movement) {
        case MovementStyle::Chase: {
            const float stop_distance = kind.radius + tuning.player.radius + kind.speed;
            return length(to_target) > stop_distance ? toward : Vec2{};
        }
        case MovementStyle::Beeline:
            return toward;
        case MovementStyle::Flee:
            return {};
        case MovementStyle::KeepAway:
            return toward * closing + tangent * (kSidestepFactor * (1.0f - std::abs(closing)));
        case MovementStyle::Circle:
            return normalized(toward * closing +
                              tangent * (closing < 1.0f ? 1.0f : kSidestepFactor));
    }
    return {};
}

void update_sight(Enemy& enemy, const Scene& scene, const LevelContext& context, Vec2 target) {
    // These checks are expensive, so enemies run them on staggered ticks.
    constexpr std::int32_t kSightIntervalTicks = 8;
    if (enemy.state_ticks > 1 && (scene.tick + enemy.id) % kSightIntervalTicks != 0) return;

    const Tuning& tuning = context.rules.tuning;
    enemy.loot_target = find_loot_to_eat(enemy, scene, context);
    if (context.rules.enemies[enemy.kind].passes_walls) {
        enemy.way_clear = context.terrain.walls.is_line_clear(enemy.position, target);
        return;
    }
    enemy.way_clear = within(enemy.position, target, tuning.enemies.sight) &&
                      can_walk_straight(context, enemy.position, target);
}

void move_to_loot(Enemy& enemy, Vec2 loot, Scene& scene, const LevelContext& context,
                  Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    enemy.facing = normalized(loot - enemy.position, enemy.facing);
    if (within(enemy.position, loot, kind.radius) && eat_loot(enemy, scene, context, events)) {
        enemy.enter(EnemyState::Eating);
    } else {
        enemy.velocity = clamp_length(loot - enemy.position, kind.speed);
    }
}

void update_hunting(Enemy& enemy, Scene& scene, LevelContext& context, const Player& target,
                    Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    // An enemy with several attacks switches periodically, so that it does not chase for ever with
    // one that is out of range.
    constexpr std::int32_t kAttackSwitchTicks = 200;
    if (kind.attacks.size() > 1 && enemy.state_ticks % kAttackSwitchTicks == 0)
        select_next_attack(enemy, kind);
    const Vec2 to_target = target.position - enemy.position;
    if (move_by_status(enemy, kind, to_target, context.rules.tuning.statuses)) return;
    const float range = attack_of(enemy, kind).range;

    if (enemy.cooldown_ticks == 0 && length_squared(to_target) < range * range &&
        context.terrain.walls.is_line_clear(enemy.position, target.position)) {
        enemy.enter(EnemyState::Warning);
        enemy.facing = normalized(to_target, enemy.facing);
        events.emplace_back(EnemyWarned{enemy.id, enemy.kind, enemy.position});
        return;
    }
    if (enemy.stagger_ticks > 0) return;
    const float speed = kind.speed * haste_of(enemy, kind) * scene.modifiers.enemy_speed;

    if (kind.movement == MovementStyle::Beeline) {
        const Vec2 toward = normalized(to_target, enemy.facing);
        enemy.facing = toward;
        enemy.velocity = toward * speed;
        return;
    }
    update_sight(enemy, scene, context, target.position);
    const bool flees = kind.movement == MovementStyle::Flee;
    if (flees && flee(enemy, scene, context, target.position, speed)) return;
    if (enemy.loot_target) {
        move_to_loot(enemy, *enemy.loot_target, scene, context, events);
        return;
    }
    if (enemy.way_clear || flees) {
        enemy.velocity = approach_direction(enemy, kind, to_target, context.rules.tuning) * speed;
        enemy.facing = normalized(to_target, enemy.facing);
        return;
    }
    // If there is no path to the player, head straight there and get as close as the walls allow.
    const std::optional<Vec2> path =
        kind.passes_walls ? std::nullopt : direction_to_players(context.terrain, enemy.position);
    const Vec2 direction = path.value_or(normalized(to_target));
    enemy.velocity = direction * speed;
    // A path changes direction abruptly, so smooth the facing that is drawn.
    constexpr float kTurnRate = 0.2f;
    enemy.facing = normalized(lerp(enemy.facing, direction, kTurnRate), direction);
}

void update_eating(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (kind.gorging && enemy.guard_is_down) {
        update_gorging(enemy, *kind.gorging, scene, context, events);
    } else if (enemy.state_ticks >= kind.greed.value_or(LootEating{}).eat_ticks) {
        enemy.enter(EnemyState::Hunting);
    }
}

// These run beside the enemy's attacks, whatever its state.
void update_reactions(Enemy& enemy, const EnemyKind& kind, Scene& scene,
                      const LevelContext& context, Events& events) {
    if (kind.reflection) update_reflection(enemy, *kind.reflection, scene, context.rules, events);
    if (kind.scales) update_scales(enemy, *kind.scales, scene, context, events);
    if (kind.boss) attack_unreachable_players(enemy, scene, context, events);
}

void update_enemy_state(Enemy& enemy, Scene& scene, LevelContext& context, Events& events) {
    const Player* const target =
        scene.outcome == Outcome::Playing ? nearest_player(scene, enemy.position) : nullptr;
    switch (enemy.state) {
        case EnemyState::Asleep:
            break;
        case EnemyState::Patrolling:
            update_patrol(enemy, scene, context, events);
            break;
        case EnemyState::Rising:
            if (enemy.state_ticks >= context.rules.tuning.enemies.rise_ticks)
                enemy.enter(EnemyState::Hunting);
            break;
        case EnemyState::Entering:
            if (enemy.state_ticks == 1)
                events.emplace_back(BossEntered{enemy.id, enemy.kind, enemy.position});
            if (enemy.state_ticks >= context.rules.enemies[enemy.kind].entrance_ticks)
                enemy.enter(EnemyState::Hunting);
            break;
        case EnemyState::Hunting:
            if (target) update_hunting(enemy, scene, context, *target, events);
            break;
        case EnemyState::Warning:
            if (target) {
                update_attack_warning(enemy, scene, context, *target, events);
            } else {
                enemy.enter(EnemyState::Hunting);
            }
            break;
        case EnemyState::Attacking:
            update_attack(enemy, scene, context, target, events);
            break;
        case EnemyState::Eating:
            update_eating(enemy, scene, context, events);
            break;
        case EnemyState::Recovering:
            if (enemy.state_ticks >= enemy.rest_ticks) enemy.enter(EnemyState::Hunting);
            break;
    }
}

}  // namespace

void update_enemies(Scene& scene, LevelContext& context, Events& events) {
    bool any_summons = false;
    std::optional<Handle<Enemy>> sweeper;
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        enemy.velocity = {};
        ++enemy.state_ticks;
        count_down(enemy.stagger_ticks);
        count_down(enemy.hazard_grace_ticks);
        count_down(enemy.status_ticks);
        if (!enemy.is_unaware()) count_down(enemy.cooldown_ticks);
        const EnemyKind& kind = context.rules.enemies[enemy.kind];
        if (!kind.phases.empty()) update_boss_phase(enemy, scene, context, events);
        update_enemy_state(enemy, scene, context, events);
        if (enemy.has_status(Status::Slowed))
            enemy.velocity = enemy.velocity * context.rules.tuning.statuses.slowed_share;
        update_reactions(enemy, kind, scene, context, events);
        enemy.buried = kind.burrows &&
                       (enemy.state == EnemyState::Hunting || enemy.state == EnemyState::Warning);
        if (enemy.state != EnemyState::Attacking) continue;
        const Attack& attack = attack_of(enemy, kind);
        any_summons = any_summons || (enemy.state_ticks == 0 && summons(attack));
        if (!sweeper && moves_loot(attack)) sweeper = scene.enemies.handle_of(enemy);
    }
    // These calls add to the pools, so they run after the loop. Only one enemy's vacuum or tide is
    // active at a time.
    update_corpses(scene, context, events);
    if (any_summons) spawn_summons(scene, context, events);
    update_loot_sweep(scene, context, sweeper ? scene.enemies.find(*sweeper) : nullptr, events);
}

}  // namespace gg
