#include "sim/enemies/noise.hpp"

#include "sim/combat/targets.hpp"
#include "sim/spatial_queries.hpp"

namespace gg {

void wake_enemy(Enemy& enemy, const Tuning& tuning, Events& events) {
    if (!enemy.is_unaware()) return;
    enemy.rest(tuning.enemies.wake_ticks);
    events.emplace_back(EnemyWoke{enemy.id, enemy.kind, enemy.position});
}

void make_noise(Scene& scene, const LevelContext& context, Vec2 point, float reach,
                Events& events) {
    const Rules& rules = context.rules;
    for_each_enemy_near(scene, context, box_around(point, reach), [&](Enemy& enemy) {
        if (enemy.hp <= 0 || is_disguised(enemy, rules)) return;
        if (within(enemy.position, point, reach)) wake_enemy(enemy, rules.tuning, events);
    });
}

}  // namespace gg
