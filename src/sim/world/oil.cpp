#include "sim/world/oil.hpp"

#include "sim/combat/damage.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// A puddle is an ellipse. `margin` widens it on every side.
bool slick_covers(const Slick& slick, const OilTuning& oil, Vec2 point, float margin = 0.0f) {
    const Vec2 offset = point - slick.position;
    return length_squared({offset.x / (oil.half_width + margin),
                           offset.y / (oil.half_height + margin)}) <= 1.0f;
}

}  // namespace

bool on_oil(const Scene& scene, const LevelContext& context, Vec2 point) {
    bool is_on_oil = false;
    for_each_slick_near(scene, context, {point, point}, [&](const Slick& slick) {
        if (!slick.owner && slick_covers(slick, context.rules.tuning.oil, point)) is_on_oil = true;
    });
    return is_on_oil;
}

Vec2 velocity_on_oil(Vec2 velocity, Vec2 desired, const Tuning& tuning) {
    constexpr float kStopSpeed = 0.02f;
    const Vec2 result = lerp(velocity, desired, tuning.oil.grip);
    return desired == Vec2{} && within(result, {}, kStopSpeed) ? Vec2{} : result;
}

void spill_oil(Scene& scene, const LevelContext& context, Vec2 point, const OilSpill& spillage,
               std::optional<PlayerIndex> owner) {
    const Tuning& tuning = context.rules.tuning;
    constexpr std::size_t kMaxSlicks = 256;  // so that relics cannot cover the level in fire
    const float first_degrees = roll_degrees(scene.random);
    for (std::int32_t puddle = 0; puddle < spillage.puddles; ++puddle) {
        const Vec2 spiral = unit_vector(first_degrees + kGoldenAngle * static_cast<float>(puddle)) *
                            std::sqrt(static_cast<float>(puddle));
        const Vec2 offset{spiral.x * tuning.oil.half_width, spiral.y * tuning.oil.half_height};
        const Vec2 position = context.terrain.walls.slide(point, offset, tuning.flight.radius);
        if (pit_at(scene, context, position) || scene.slicks.size() >= kMaxSlicks) continue;
        Slick& slick = scene.slicks.emplace_back(
            Slick{scene.new_serial(), position, scene.tick + spillage.ticks});
        context.index.invalidate(IndexLayer::Slicks);
        if (!spillage.lit) continue;
        // Backdate the ignition, so that the fire lasts no longer than spillage.ticks.
        slick.lit_at = scene.tick + std::min(0, spillage.ticks - tuning.oil.burn_ticks);
        slick.owner = owner;
    }
}

void ignite_oil(Scene& scene, const LevelContext& context, Vec2 point, float reach,
                Events& events) {
    for_each_slick_near(scene, context, box_around(point, reach), [&](Slick& slick) {
        if (slick.lit_at || !slick_covers(slick, context.rules.tuning.oil, point, reach)) return;
        if (!context.terrain.walls.is_line_clear(point, slick.position)) return;
        slick.lit_at = scene.tick;
        events.emplace_back(OilLit{slick.position});
    });
}

void update_oil(Scene& scene, const LevelContext& context, Events& events) {
    const OilTuning& oil = context.rules.tuning.oil;
    for (const Slick& slick : scene.slicks) {
        if (!slick.lit_at) continue;
        if ((scene.tick - *slick.lit_at + 1) % oil.spread_ticks == 0) {
            ignite_oil(scene, context, slick.position, oil.half_width, events);
        }
        const auto burn = [&](const Target& target) {
            if (!slick_covers(slick, oil, feet_of(target)) || is_airborne(target, context.rules))
                return;
            if (!is_exposed(target, slick.position, context)) return;
            apply_damage(scene, context.rules, target, {Cause::Fire, slick.owner, oil.damage},
                         events);
        };
        const Box puddle = box_around(slick.position, {oil.half_width, oil.half_height});
        if (slick.owner) {
            for_each_target_except_barrels(scene, context, slick.owner, puddle, burn);
        } else {
            for_each_body(scene, context, puddle, burn);
        }
    }
    std::erase_if(scene.slicks, [&](const Slick& slick) {
        if (slick.lit_at) return scene.tick - *slick.lit_at >= oil.burn_ticks;
        return slick.dries_at && scene.tick >= *slick.dries_at;
    });
    context.index.invalidate(IndexLayer::Slicks);
}

}  // namespace gg
