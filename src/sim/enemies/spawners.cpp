#include "sim/enemies/spawners.hpp"

#include "sim/jobs/stealth.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

bool is_player_in_range(const Scene& scene, const Spawner& spawner) {
    return std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
        return player.alive() && within(player.position, spawner.position, spawner.def.range);
    });
}

std::int32_t count_awake(const Scene& scene) {
    std::int32_t count = 0;
    for (const Enemy& enemy : scene.enemies) count += enemy.is_unaware() ? 0 : 1;
    return count;
}

Enemy& spawn_from_spawner(Scene& scene, const LevelContext& context, const Spawner& spawner,
                          Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const Vec2 direction = unit_vector(roll_degrees(scene.random));
    const float scatter = roll_between(scene.random, 0.0f, tuning.enemies.spawn_scatter);
    const Vec2 place =
        context.terrain.walk_blockers().slide(nearest_standing_point(context, spawner.position),
                                              direction * scatter, tuning.player.radius);

    return spawn_enemy(scene, context, spawner.def.kind, place, events);
}

// Returns how many rose. Only the first drops loot, so that a crowd brings no extra supplies.
std::int32_t spawn_pack(Scene& scene, const LevelContext& context, const Spawner& spawner,
                        float mean_size, Events& events) {
    auto size = static_cast<std::int32_t>(mean_size);
    const float fraction = mean_size - static_cast<float>(size);
    if (fraction > 0.0f && roll_chance(scene.random, fraction)) ++size;
    spawn_from_spawner(scene, context, spawner, events);
    for (std::int32_t extra = 1; extra < size; ++extra)
        spawn_from_spawner(scene, context, spawner, events).table.reset();
    return size;
}

}  // namespace

Enemy& add_enemy(Scene& scene, const LevelContext& context, EnemyKindId kind, Vec2 position) {
    const EnemyKind& definition = context.rules.enemies[kind];
    const Vec2 place = definition.passes_walls ? clamped(position, context.level.bounds)
                                               : nearest_standing_point(context, position);
    const Serial id = scene.new_serial();
    const float hp_factor =
        scene.modifiers.enemy_hp * (definition.boss ? scene.modifiers.boss_hp : 1.0f);
    const std::int32_t hp = std::max(1, scale_count(definition.hp, hp_factor));
    context.index.invalidate(IndexLayer::Enemies);
    return scene.enemies.add({.id = id,
                              .kind = kind,
                              .table = definition.table,
                              .hp = hp,
                              .position = place,
                              .last_position = place,
                              .cooldown_ticks = definition.attacks.front().cooldown_ticks / 2,
                              .clockwise = id % 2 == 0,
                              .max_hp = hp,
                              .plates = definition.armour ? definition.armour->plates : 0});
}

Enemy& spawn_enemy(Scene& scene, const LevelContext& context, EnemyKindId kind, Vec2 position,
                   Events& events) {
    const Rules& rules = context.rules;
    const std::optional<EnemyKindId> elite = rules.enemies[kind].elite;
    const float chance = std::min(danger(scene, rules.tuning) * scene.modifiers.elites_per_danger,
                                  rules.modes.shift.max_elites);
    if (elite && chance > 0.0f && roll_chance(scene.random, chance)) kind = *elite;

    Enemy& enemy = add_enemy(scene, context, kind, position);
    begin_rising(enemy, rules.enemies[kind], events);
    return enemy;
}

void begin_rising(Enemy& enemy, const EnemyKind& kind, Events& events) {
    if (kind.entrance_ticks > 0) {
        enemy.enter(EnemyState::Entering);
        return;
    }
    enemy.enter(EnemyState::Rising);
    events.emplace_back(EnemyRose{enemy.id, enemy.kind, enemy.position});
}

float crowd_size(const Scene& scene, const Rules& rules) {
    // Gold that the players brought still counts while it is thrown.
    const auto gold = static_cast<float>(std::max(gold_carried(scene), scene.gold_at_start));
    const LevelModifiers& modifiers = scene.modifiers;
    return std::min(modifiers.crowd + gold * modifiers.crowd_per_gold, rules.modes.shift.max_crowd);
}

void alert_spawners(Scene& scene, Vec2 point, float reach, const Tuning& tuning) {
    for (Spawner& spawner : scene.spawners) {
        if (spawner.enabled && within(spawner.position, point, reach) &&
            danger(scene, tuning) >= spawner.def.from_danger) {
            spawner.owed = std::min(spawner.owed + spawner.def.burst, kMaxCount);
        }
    }
}

void update_spawners(Scene& scene, const LevelContext& context, Events& events) {
    if (scene.outcome != Outcome::Playing || is_sneaking(scene, context.rules)) return;
    const Tuning& tuning = context.rules.tuning;
    const float danger_now = danger(scene, tuning);
    const bool is_burst_tick = scene.tick % tuning.enemies.burst_gap_ticks == 0;

    std::optional<std::int32_t> awake;  // counted only once a spawner is due
    for (Spawner& spawner : scene.spawners) {
        if (!spawner.enabled) continue;
        const auto every_ticks = static_cast<float>(spawner.def.every_ticks);
        const bool waiting = spawner.waited_ticks < every_ticks;
        if (waiting && danger_now >= spawner.def.from_danger &&
            is_player_in_range(scene, spawner)) {
            spawner.waited_ticks +=
                (1.0f + danger_now * tuning.night.haste_per_danger) * scene.modifiers.spawn_rate;
        }

        const bool due = every_ticks > 0.0f && spawner.waited_ticks >= every_ticks;
        const bool burst_due = spawner.owed > 0 && is_burst_tick;
        if (!due && !burst_due) continue;
        if (!awake) awake = count_awake(scene);
        const float crowd = crowd_size(scene, context.rules);
        if (*awake >= scale_count(tuning.enemies.max_spawned, crowd)) continue;

        if (burst_due) {
            --spawner.owed;
        } else {
            // A longer wait follows a larger pack, so that crowds come with lulls between them and
            // standing by a spawner pays no better for the rich.
            spawner.waited_ticks = every_ticks * (1.0f - std::max(crowd, 1.0f));
        }
        *awake += spawn_pack(scene, context, spawner, crowd, events);
    }
}

}  // namespace gg
