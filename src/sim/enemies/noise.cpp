#include "sim/enemies/noise.hpp"

namespace gg {

void wake_enemy(Enemy& enemy, const Tuning& tuning, Events& events) {
    if (enemy.state != EnemyState::Asleep) return;
    enemy.rest(tuning.enemies.wake_ticks);
    events.emplace_back(EnemyWoke{enemy.id, enemy.kind, enemy.position});
}

void make_noise(Scene& scene, const Rules& rules, Vec2 point, float reach, Events& events) {
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0 || rules.enemies[enemy.kind].disguised) continue;
        if (within(enemy.position, point, reach)) wake_enemy(enemy, rules.tuning, events);
    }
}

}  // namespace gg
