#include "sim/combat/burning.hpp"

#include "sim/combat/damage.hpp"
#include "sim/relics/relics.hpp"

namespace gg {

void update_burning(Scene& scene, const Rules& rules, Events& events) {
    const BurningTuning& tuning = rules.tuning.burning;
    if (scene.tick % tuning.every_ticks != 0) return;
    const std::int32_t damage =
        scale_count(tuning.damage, perk_factor(scene, rules, Perk::FlameDamage));
    for (Enemy& enemy : scene.enemies) {
        if (enemy.burn_ticks == 0) continue;
        if (enemy.is_hittable()) {
            apply_damage(scene, rules, &enemy,
                         {.cause = Cause::Loot,
                          .by = enemy.burned_by,
                          .damage = damage,
                          .gold = kMaxTotal,
                          .lingering = true},
                         events);
        }
        enemy.burn_ticks = std::max(0, enemy.burn_ticks - tuning.every_ticks);
    }
}

}  // namespace gg
