#include "sim/runs/hordes.hpp"

#include "sim/enemies/spawners.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Returns how many enemies a wave should have spawned by `tick`, so a wave needs no state.
std::int64_t spawns_due_by(const Wave& wave, std::int32_t tick) {
    const double minutes = std::max(0, tick - wave.from_ticks) / double{kTicksPerMinute};
    return static_cast<std::int64_t>(minutes * (wave.per_minute + wave.growth * minutes / 2));
}

}  // namespace

std::optional<Vec2> roll_horde_spawn_point(Scene& scene, const LevelContext& context,
                                           float radius) {
    constexpr int kTries = 16;
    std::array<Vec2, kMaxPlayers> living{};
    std::int32_t count = 0;
    for (const Player& player : scene.players) {
        if (player.alive()) living[count++] = player.position;
    }
    if (count == 0) return std::nullopt;

    const Vec2 centre = living[roll_int(scene.random, 0, count - 1)];
    const float degrees = roll_degrees(scene.random);
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const Vec2 position =
            centre + unit_vector(degrees + kGoldenAngle * static_cast<float>(attempt)) * radius;
        const bool on_map = contains(context.level.bounds, position);
        if (on_map && is_reachable(scene, context, position)) return position;
    }
    return std::nullopt;
}

void spawn_horde(Scene& scene, const LevelContext& context, const Horde& horde, Events& events) {
    // Large volleys kill a horde faster than anyone can pick up what it drops.
    constexpr std::size_t kMaxLoot = 2'500;
    const bool is_littered = loot_count(scene) >= kMaxLoot;
    for (const Wave& wave : horde.waves) {
        if (!wave.is_spawning(scene.tick)) continue;
        std::int64_t due = spawns_due_by(wave, scene.tick) - spawns_due_by(wave, scene.tick - 1);
        due = std::min(due, horde.max_enemies - static_cast<std::int64_t>(scene.enemies.size()));
        for (; due > 0; --due) {
            const std::optional<Vec2> position =
                roll_horde_spawn_point(scene, context, horde.distance);
            if (!position) continue;
            Enemy& enemy = spawn_enemy(scene, context, wave.kind, *position, events);
            if (is_littered) enemy.table.reset();
        }
    }
}

}  // namespace gg
