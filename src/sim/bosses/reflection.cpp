#include "sim/bosses/reflection.hpp"

#include "sim/combat/projectiles.hpp"

namespace gg {

void store_blocked_hit(Enemy& enemy, const Reflection& reflection, const Damage& hit) {
    if (!hit.item || hit.dragged) return;
    if (enemy.blocked_hits == 0) {
        enemy.reflect_ticks = reflection.warn_ticks;
        enemy.reflect_direction = normalized(-hit.direction, enemy.facing);
    }
    enemy.blocked_hits = std::min(enemy.blocked_hits + 1, kMaxCount);
}

void update_reflection(Enemy& enemy, const Reflection& reflection, Scene& scene, const Rules& rules,
                       Events& events) {
    if (enemy.blocked_hits == 0) return;
    count_down(enemy.reflect_ticks);
    if (enemy.reflect_ticks > 0) return;

    const std::int32_t hits = std::exchange(enemy.blocked_hits, 0);
    // Nobody could avoid the fan from this near, and a cornered player cannot back away.
    constexpr float kPointBlank = 44.0f;
    if (enemy.guard_is_down ||
        nearest_player(scene, enemy.position, kPointBlank, [](const Player&) { return true; }))
        return;
    const std::int32_t shots =
        std::min(1 + (hits - 1) / reflection.hits_per_shot, reflection.max_shots);
    // A fan of fewer shots is narrower, so that its middle is never the safe place.
    const float spread = reflection.spread_degrees * static_cast<float>(shots) /
                         static_cast<float>(reflection.max_shots);
    events.emplace_back(EnemyAttacked{enemy.id, enemy.kind, enemy.position});
    for (std::int32_t index = 0; index < shots; ++index) {
        const Vec2 direction = fan_direction(enemy.reflect_direction, spread, index, shots);
        spawn_projectile(scene, rules,
                         {.kind = reflection.projectile,
                          .origin = enemy.position,
                          .direction = direction,
                          .aimed_at = enemy.position + direction,
                          .shooter = enemy.kind});
    }
}

}  // namespace gg
