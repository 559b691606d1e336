#include "sim/runs/stragglers.hpp"

#include "sim/enemies/spawners.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

std::int32_t count_awake_near_players(const Scene& scene) {
    constexpr float kNear = 260.0f;
    std::int32_t count = 0;
    for (const Enemy& enemy : scene.enemies) {
        const bool is_near =
            nearest_player(scene, enemy.position, kNear, [](const Player&) { return true; });
        count += is_near && !enemy.is_unaware() ? 1 : 0;
    }
    return count;
}

// Each timed spawner that is at work has the same chance.
std::optional<EnemyKindId> roll_spawner_kind(Scene& scene, const Tuning& tuning) {
    const float danger_now = danger(scene, tuning);
    std::optional<EnemyKindId> kind;
    std::int32_t seen = 0;
    for (const Spawner& spawner : scene.spawners) {
        if (!spawner.enabled || spawner.def.every_ticks == 0 ||
            danger_now < spawner.def.from_danger)
            continue;
        if (roll_int(scene.random, 0, seen++) == 0) kind = spawner.def.kind;
    }
    return kind;
}

}  // namespace

void spawn_stragglers(Scene& scene, const LevelContext& context, std::int32_t min_enemies,
                      Events& events) {
    constexpr std::int32_t kQuietTicks = 8 * kTicksPerSecond;
    constexpr std::int32_t kIntervalTicks = 4 * kTicksPerSecond;
    constexpr float kDistance = 170.0f;
    if (min_enemies == 0 || scene.tick < kQuietTicks || scene.tick % kIntervalTicks != 0) return;
    const std::int32_t missing = min_enemies - count_awake_near_players(scene);
    for (std::int32_t left = (missing + 1) / 2; left > 0; --left) {
        const std::optional<EnemyKindId> kind = roll_spawner_kind(scene, context.rules.tuning);
        const std::optional<Vec2> position = roll_horde_spawn_point(scene, context, kDistance);
        if (kind && position) spawn_enemy(scene, context, *kind, *position, events).table.reset();
    }
}

}  // namespace gg
