#include "sim/combat/bursts.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/world/oil.hpp"

namespace gg {

void explode(Scene& scene, const Stage& stage, Vec2 point, const Burst& burst,
             std::optional<PlayerIndex> by, Events& events) {
    const Tuning::Fighting& fighting = stage.rules.tuning.fighting;
    events.emplace_back(Exploded{burst.radius, point});

    for_each_body(scene, [&](const Target& target) {
        const Vec2 feet = feet_of(target);
        if (!within(feet, point, burst.radius) || !is_exposed(target, point, stage)) return;
        const float share =
            std::holds_alternative<Player*>(target) ? fighting.burst_share_to_players : 1.0f;
        deal(scene, stage.rules, target,
             {Cause::Burst, by, scaled(burst.damage, share), normalized(feet - point), burst.knock},
             events);
    });
    ignite_oil(scene, stage, point, burst.radius, events);
    make_noise(scene, stage.rules, point, fighting.burst_noise, events);
}

}  // namespace gg
