#include "sim/world/barrels.hpp"

#include "sim/combat/explosions.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

bool rams_enemy(const Barrel& barrel, const Scene& scene, const LevelContext& context) {
    const BarrelTuning& tuning = context.rules.tuning.barrel;
    if (length(barrel.velocity) < tuning.bursts_at_speed) return false;
    bool rams = false;
    for_each_enemy_near(
        scene, context, box_around(barrel.position, tuning.radius), [&](const Enemy& enemy) {
            const float contact_distance = tuning.radius + context.rules.enemies[enemy.kind].radius;
            const bool ahead = dot(enemy.position - barrel.position, barrel.velocity) > 0.0f;
            if (enemy.is_hittable() && ahead &&
                within(enemy.position, barrel.position, contact_distance))
                rams = true;
        });
    return rams;
}

}  // namespace

void update_barrels(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    for (Barrel& barrel : scene.barrels) {
        if (!on_oil(scene, context, barrel.position))
            barrel.velocity = reduce_length(barrel.velocity, tuning.barrel.friction);

        const bool fuse_expired = barrel.hp == 0 && ++barrel.fuse_ticks > tuning.barrel.fuse_ticks;
        if (!fuse_expired && !rams_enemy(barrel, scene, context)) continue;

        const Barrel exploding = barrel;
        scene.barrels.release(barrel);
        explode(scene, context, exploding.position, tuning.barrel.burst, exploding.last_hit_by,
                std::nullopt, events);
    }
}

}  // namespace gg
