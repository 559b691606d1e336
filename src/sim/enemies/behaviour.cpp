#include "sim/enemies/behaviour.hpp"

#include "sim/enemies/attacks.hpp"
#include "sim/enemies/cut_off.hpp"
#include "sim/enemies/greed.hpp"
#include "sim/enemies/paths.hpp"
#include "sim/enemies/sweeps.hpp"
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
        case Approach::Chase: {
            const float within_a_step = kind.radius + tuning.player.radius + kind.speed;
            return length(to_prey) > within_a_step ? toward : Vec2{};
        }
        case Approach::Beeline:
            return toward;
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
    // One that has a choice does not chase for ever with an attack that cannot reach her.
    constexpr std::int32_t kPatienceTicks = 200;
    if (kind.attacks.size() > 1 && enemy.state_ticks % kPatienceTicks == 0)
        ready_next_attack(enemy, kind);
    const Vec2 to_prey = prey.position - enemy.position;
    const float range = attack_of(enemy, kind).range;

    if (enemy.cooldown_ticks == 0 && length_squared(to_prey) < range * range &&
        stage.terrain.walls.clear_line(enemy.position, prey.position)) {
        enemy.enter(EnemyState::Warning);
        enemy.facing = normalized(to_prey, enemy.facing);
        events.emplace_back(EnemyWarned{enemy.id, enemy.kind, enemy.position});
        return;
    }
    if (enemy.stagger_ticks > 0) return;
    const float speed = kind.speed * haste_of(enemy, kind);

    if (kind.approach == Approach::Beeline) {
        enemy.facing = normalized(to_prey, enemy.facing);
        enemy.velocity = enemy.facing * speed;
        return;
    }
    look_for_way(enemy, scene, stage, prey.position);
    if (enemy.craving) {
        go_for_loot(enemy, *enemy.craving, scene, stage, events);
        return;
    }
    if (enemy.way_clear) {
        enemy.velocity = approach(enemy, kind, to_prey, stage.rules.tuning) * speed;
        enemy.facing = normalized(to_prey, enemy.facing);
        return;
    }
    // Where no path leads to her, it presses as near as the walls allow.
    const std::optional<Vec2> path =
        kind.passes_walls ? std::nullopt : way_to_players(stage.terrain, enemy.position);
    const Vec2 way = path.value_or(normalized(to_prey));
    enemy.velocity = way * speed;
    // A path turns in jerks, which the picture should not show.
    constexpr float kTurnShare = 0.2f;
    enemy.facing = normalized(lerp(enemy.facing, way, kTurnShare), way);
}

void direct(Enemy& enemy, Scene& scene, Stage& stage, Events& events) {
    const Player* const prey =
        scene.outcome == Outcome::Playing ? nearest_player(scene, enemy.position) : nullptr;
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
                warn_of_attack(enemy, scene, stage, *prey, events);
            } else {
                enemy.enter(EnemyState::Hunting);
            }
            break;
        case EnemyState::Attacking:
            press_attack(enemy, scene, stage, prey, events);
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
    bool any_summons = false;
    std::optional<Handle<Enemy>> sweeper;
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        enemy.velocity = {};
        ++enemy.state_ticks;
        count_down(enemy.stagger_ticks);
        count_down(enemy.hazard_grace_ticks);
        if (enemy.state != EnemyState::Asleep) count_down(enemy.cooldown_ticks);
        const EnemyKind& kind = stage.rules.enemies[enemy.kind];
        if (!kind.phases.empty()) enter_due_phase(enemy, scene, stage, events);
        direct(enemy, scene, stage, events);
        if (kind.boss) mark_cut_off_players(enemy, scene, stage, events);
        enemy.buried = kind.burrows &&
                       (enemy.state == EnemyState::Hunting || enemy.state == EnemyState::Warning);
        if (enemy.state != EnemyState::Attacking) continue;
        const Attack& attack = attack_of(enemy, kind);
        any_summons = any_summons || attack.summons;
        if (!sweeper && (attack.vacuum || attack.tide)) sweeper = scene.enemies.handle_of(enemy);
    }
    // These add to the pools, so they wait until the loop is done. Only one enemy sweeps at a time.
    if (any_summons) raise_summoned(scene, stage, events);
    sweep_loot(scene, stage, sweeper ? scene.enemies.find(*sweeper) : nullptr, events);
}

}  // namespace gg
