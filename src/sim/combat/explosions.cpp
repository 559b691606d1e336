#include "sim/combat/explosions.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/world/oil.hpp"

namespace gg {

void explode(Scene& scene, const LevelContext& context, Vec2 point, const Burst& burst,
             std::optional<PlayerIndex> by, std::optional<EnemyKindId> enemy, Events& events) {
    const CombatTuning& fighting = context.rules.tuning.fighting;
    const bool is_fire = burst.style == BurstStyle::Fire;
    events.emplace_back(Exploded{burst.radius, point, burst.style});

    const auto damage_target = [&](const Target& target) {
        const Vec2 feet = contact_point(target, point);
        if (!within(feet, point, burst.radius) || !is_exposed(target, point, context)) return;
        const bool is_reduced = is_fire && std::holds_alternative<Player*>(target);
        apply_damage(scene, context.rules, target,
                     {.cause = burst.as_loot ? Cause::Loot : Cause::Burst,
                      .by = by,
                      .damage = scale_count(burst.damage,
                                            is_reduced ? fighting.burst_share_to_players : 1.0f),
                      .direction = normalized(feet - point),
                      .knock = burst.knock,
                      .enemy = enemy,
                      .effect = burst.effect,
                      .gold = kMaxTotal},  // as loot, it earns the whole bounty
                     events);
    };
    if (!is_fire) {
        for_each_target_except_barrels(scene, context, by, box_around(point, burst.radius),
                                       damage_target);
        return;
    }
    for_each_body(scene, context, box_around(point, burst.radius), damage_target);
    ignite_oil(scene, context, point, burst.radius, events);
    make_noise(scene, context, point, fighting.burst_noise, events);
}

}  // namespace gg
