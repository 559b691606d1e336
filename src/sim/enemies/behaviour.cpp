#include "sim/enemies/behaviour.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/enemies/greed.hpp"
#include "sim/enemies/paths.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// The way and the share of its speed, for an enemy with open ground between it and its prey.
Vec2 approach(const Enemy& enemy, const EnemyKind& kind, Vec2 to_prey, const Tuning& tuning) {
    // Over this distance either side of the one it keeps, it goes from closing in to backing off.
    constexpr float kSlack = 16.0f;
    constexpr float kSidestepShare = 0.4f;

    const Vec2 toward = normalized(to_prey);
    const Vec2 round = quarter_turn(toward) * (enemy.clockwise ? -1.0f : 1.0f);
    const float closing = std::clamp((length(to_prey) - kind.keep_distance) / kSlack, -1.0f, 1.0f);
    switch (kind.approach) {
        case Approach::Chase:
            return length(to_prey) > kind.radius + tuning.player.radius + kind.speed ? toward
                                                                                     : Vec2{};
        case Approach::KeepAway:
            return toward * closing + round * (kSidestepShare * (1.0f - std::abs(closing)));
        case Approach::Circle:
            return normalized(toward * closing + round * (closing < 1.0f ? 1.0f : kSidestepShare));
    }
    return {};
}

void look_for_way(Enemy& enemy, const Scene& scene, const Stage& stage, Vec2 prey) {
    // Looking is the costly part, so enemies take turns at it.
    constexpr std::int32_t kLookEveryTicks = 8;
    if (enemy.state_ticks > 1 && (scene.tick + enemy.id) % kLookEveryTicks != 0) return;

    const Tuning& tuning = stage.rules.tuning;
    enemy.craving = find_craving(enemy, scene, stage);
    if (stage.rules.enemies[enemy.kind].passes_walls) {
        enemy.way_clear = stage.terrain.walls.clear_line(enemy.position, prey);
        return;
    }
    enemy.way_clear = within(enemy.position, prey, tuning.enemies.sight) &&
                      can_walk_straight(stage, enemy.position, prey);
}

void go_for_loot(Enemy& enemy, Vec2 loot, Scene& scene, const Stage& stage, Events& events) {
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    enemy.facing = normalized(loot - enemy.position, enemy.facing);
    if (within(enemy.position, loot, kind.radius) && eat(enemy, scene, stage, events)) {
        enemy.enter(EnemyState::Eating);
    } else {
        enemy.velocity = limited(loot - enemy.position, kind.speed);
    }
}

void hunt(Enemy& enemy, Scene& scene, Stage& stage, const Player& prey, Events& events) {
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    const Vec2 to_prey = prey.position - enemy.position;

    if (enemy.cooldown_ticks == 0 && length(to_prey) < kind.attack.range &&
        stage.terrain.walls.clear_line(enemy.position, prey.position)) {
        enemy.enter(EnemyState::Warning);
        enemy.facing = normalized(to_prey, enemy.facing);
        events.emplace_back(EnemyWarned{enemy.id, enemy.kind, enemy.position});
        return;
    }
    if (enemy.stagger_ticks > 0) return;

    look_for_way(enemy, scene, stage, prey.position);
    if (enemy.craving) {
        go_for_loot(enemy, *enemy.craving, scene, stage, events);
        return;
    }
    if (enemy.way_clear) {
        enemy.velocity = approach(enemy, kind, to_prey, stage.rules.tuning) * kind.speed;
        enemy.facing = normalized(to_prey, enemy.facing);
        return;
    }
    // Where no path leads to her, it presses as near as the walls allow.
    const std::optional<Vec2> path =
        kind.passes_walls ? std::nullopt : way_to_players(stage.terrain, enemy.position);
    const Vec2 way = path.value_or(normalized(to_prey));
    enemy.velocity = way * kind.speed;
    // A path turns in jerks, which the picture should not show.
    constexpr float kTurnShare = 0.2f;
    enemy.facing = normalized(lerp(enemy.facing, way, kTurnShare), way);
}

void warn(Enemy& enemy, Scene& scene, const Rules& rules, const Player& prey, Events& events) {
    const Attack& attack = rules.enemies[enemy.kind].attack;
    // For the second half its aim is fixed, which is what lets her step out of the way.
    if (enemy.state_ticks * 2 <= attack.warn_ticks) {
        enemy.facing = normalized(prey.position - enemy.position, enemy.facing);
    }
    if (enemy.state_ticks < attack.warn_ticks) return;

    enemy.enter(EnemyState::Attacking);
    enemy.struck = false;
    events.emplace_back(EnemyAttacked{enemy.id, enemy.kind, enemy.position});
    if (!attack.projectile) return;
    for (std::int32_t shot = 0; shot < attack.shots; ++shot) {
        const Vec2 direction = fanned(enemy.facing, attack.spread_degrees, shot, attack.shots);
        shoot(scene, rules,
              {*attack.projectile, std::nullopt, enemy.position, direction, prey.position});
    }
}

void strike(Enemy& enemy, Scene& scene, const Stage& stage, Events& events) {
    const Attack& attack = stage.rules.enemies[enemy.kind].attack;
    enemy.velocity = enemy.facing * attack.dash_speed;

    for (Player& player : scene.players) {
        if (enemy.struck || attack.damage == 0 ||
            !within(player.position, enemy.position, attack.reach))
            continue;
        if (!stage.terrain.walls.clear_line(enemy.position, player.position)) continue;
        const Blow blow{Cause::Claw, std::nullopt, attack.damage, enemy.facing, attack.knock};
        enemy.struck = deal(scene, stage.rules, &player, blow, events) != Harm::None;
    }
    if (enemy.state_ticks >= attack.ticks) {
        enemy.rest(attack.recover_ticks);
        enemy.cooldown_ticks = attack.recover_ticks + attack.cooldown_ticks;
    }
}

void direct(Enemy& enemy, Scene& scene, Stage& stage, Events& events) {
    const Player* const prey =
        nearest_player(scene, enemy.position, kLargestNumber,
                       [&](const Player&) { return scene.outcome == Outcome::Playing; });
    switch (enemy.state) {
        case EnemyState::Asleep:
            break;
        case EnemyState::Rising:
            if (enemy.state_ticks >= stage.rules.tuning.enemies.rise_ticks)
                enemy.enter(EnemyState::Hunting);
            break;
        case EnemyState::Hunting:
            if (prey) hunt(enemy, scene, stage, *prey, events);
            break;
        case EnemyState::Warning:
            if (prey) {
                warn(enemy, scene, stage.rules, *prey, events);
            } else {
                enemy.enter(EnemyState::Hunting);
            }
            break;
        case EnemyState::Attacking:
            strike(enemy, scene, stage, events);
            break;
        case EnemyState::Eating:
            if (enemy.state_ticks >=
                stage.rules.enemies[enemy.kind].greed.value_or(Greed{}).eat_ticks)
                enemy.enter(EnemyState::Hunting);
            break;
        case EnemyState::Recovering:
            if (enemy.state_ticks >= enemy.rest_ticks) enemy.enter(EnemyState::Hunting);
            break;
    }
}

}  // namespace

void direct_enemies(Scene& scene, Stage& stage, Events& events) {
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        enemy.velocity = {};
        ++enemy.state_ticks;
        enemy.stagger_ticks = std::max(0, enemy.stagger_ticks - 1);
        enemy.hazard_grace_ticks = std::max(0, enemy.hazard_grace_ticks - 1);
        if (enemy.state != EnemyState::Asleep)
            enemy.cooldown_ticks = std::max(0, enemy.cooldown_ticks - 1);
        direct(enemy, scene, stage, events);
    }
}

}  // namespace gg
