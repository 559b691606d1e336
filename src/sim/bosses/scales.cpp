#include "sim/bosses/scales.hpp"

#include "sim/enemies/loot_eating.hpp"
#include "sim/loot/gold.hpp"
#include "sim/spatial_queries.hpp"

namespace gg {
namespace {

void take_offering(Enemy& enemy, Plate& dish, Scene& scene, const LevelContext& context,
                   Events& events) {
    for_each_loot_near(scene, context, dish.area, [&](Loot& loot) {
        if (loot.is_free() && contains(dish.area, loot.position) && !loot.persistent_pickup &&
            !loot.offered_by && gold_value(loot.stack, context.rules) > 0)
            swallow_stack(enemy, loot, scene, context, events);
    });
    dish.paid = true;
}

// A level with no dishes would be unwinnable, so there the scales tip after the last attack.
bool have_scales_tipped(const Enemy& enemy, const Scene& scene) {
    if (std::none_of(scene.plates.begin(), scene.plates.end(), is_dish))
        return enemy.state == EnemyState::Recovering && enemy.attack == 0 && enemy.state_ticks == 0;
    return std::all_of(scene.plates.begin(), scene.plates.end(),
                       [](const Plate& plate) { return plate.paid || !is_dish(plate); });
}

}  // namespace

void update_scales(Enemy& enemy, const Scales& scales, Scene& scene, const LevelContext& context,
                   Events& events) {
    if (!enemy.is_hittable() || enemy.is_unaware() || enemy.is_leaping() || enemy.guard_is_down)
        return;
    if (std::exchange(enemy.scales_tipped, false)) {
        for (Plate& plate : scene.plates) plate.paid = false;
        drop_eaten_loot(enemy, scene, context);
        return;
    }
    for (Plate& plate : scene.plates) {
        if (is_dish(plate) && !plate.paid && plate.gold >= plate.def.gold)
            take_offering(enemy, plate, scene, context, events);
    }
    if (!have_scales_tipped(enemy, scene)) return;
    enemy.rest(scales.stun_ticks);
    enemy.guard_is_down = enemy.scales_tipped = true;
    events.emplace_back(EnemyStunned{enemy.id, enemy.kind, enemy.position});
}

}  // namespace gg
