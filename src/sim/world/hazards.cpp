#include "sim/world/hazards.hpp"

#include "sim/combat/damage.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

void apply_hazard_strike(Scene& scene, const LevelContext& context, const Hazard& hazard,
                         const HazardCycle& cycle, Events& events) {
    const HazardKind& kind = context.rules.hazards[hazard.kind];
    const bool blade = kind.style == HazardStyle::Blade;
    const Vec2 centre = blade ? blade_position(hazard, cycle.swing) : centre_of(hazard.area);

    const Box area = blade ? box_around(centre, kind.radius) : hazard.area;
    for_each_body(scene, context, area, [&](const Target& target) {
        const Vec2 feet = feet_of(target);
        const bool inside =
            blade ? within(feet, centre, kind.radius) && is_exposed(target, centre, context)
                  : contains(hazard.area, feet);
        if (!inside || (is_airborne(target, context.rules) && !kind.reaches_flyers)) return;
        apply_damage(scene, context.rules, target,
                     {.cause = Cause::Hazard,
                      .damage = kind.damage,
                      .direction = normalized(feet - centre),
                      .knock = kind.knock},
                     events);
    });
    if (kind.ignites) ignite_oil(scene, context, centre, length(size_of(hazard.area)) / 2, events);
}

// A current stops pushing loot just before a wall or pit, so that the loot comes to rest.
void apply_current(Scene& scene, const LevelContext& context, const Box& area, Vec2 flow) {
    constexpr float kLookAhead = 8.0f;
    const Tuning& tuning = context.rules.tuning;
    for (Player& player : scene.players) {
        if (player.alive() && !player.flying() && contains(area, player.position))
            apply_flow(player.knock, flow, tuning);
    }
    for_each_enemy_near(scene, context, area, [&](Enemy& enemy) {
        if (contains(area, enemy.position) && enemy.state != EnemyState::Asleep &&
            !is_airborne(&enemy, context.rules))
            apply_flow(enemy.knock, flow, tuning);
    });
    for_each_loot_near(scene, context, area, [&](Loot& loot) {
        const bool floats =
            loot.is_free() && loot.z <= 0.0f && !loot.placed_by_level && !loot.cut_off;
        if (!floats || !contains(area, loot.position)) return;
        const Vec2 ahead = loot.position + normalized(flow) * kLookAhead;
        if (!context.terrain.walk_blockers().is_line_clear(loot.position, ahead)) return;
        wake_loot(scene, loot);
        loot.motion = LootMotion::Loose;
        loot.velocity = flow;
    });
}

}  // namespace

HazardCycle hazard_cycle_at(const Hazard& hazard, const HazardKind& kind, std::int32_t tick) {
    if (!hazard.enabled || kind.style == HazardStyle::Pit || kind.style == HazardStyle::Current)
        return {};

    // A blade takes two cycles to return to its starting side.
    const std::int32_t cycle_ticks = kind.rest_ticks + kind.warn_ticks + kind.strike_ticks;
    const std::int32_t elapsed = std::max(0, tick - hazard.starts_at) % (2 * cycle_ticks);
    const float start_side = elapsed < cycle_ticks ? -1.0f : 1.0f;

    std::int32_t ticks = elapsed % cycle_ticks;
    if (ticks < kind.rest_ticks || tick <= hazard.starts_at)
        return {HazardPhase::Resting, ticks, start_side};
    ticks -= kind.rest_ticks;
    if (ticks < kind.warn_ticks) return {HazardPhase::Warning, ticks, start_side};
    ticks -= kind.warn_ticks;
    const float fraction = static_cast<float>(ticks + 1) / static_cast<float>(kind.strike_ticks);
    return {HazardPhase::Striking, ticks, start_side * unit_vector(180.0f * fraction).x};
}

Vec2 blade_position(const Hazard& hazard, float swing) {
    return centre_of(hazard.area) + Vec2{swing * size_of(hazard.area).x / 2, 0.0f};
}

void update_hazards(Scene& scene, const LevelContext& context, Events& events) {
    for (const Hazard& hazard : scene.hazards) {
        const HazardKind& kind = context.rules.hazards[hazard.kind];
        if (hazard.enabled && kind.style == HazardStyle::Current)
            apply_current(scene, context, hazard.area, kind.flow);
        const HazardCycle cycle = hazard_cycle_at(hazard, kind, scene.tick);
        const bool begins = cycle.phase != hazard_cycle_at(hazard, kind, scene.tick - 1).phase;
        if (cycle.phase == HazardPhase::Warning && begins) {
            events.emplace_back(HazardWarned{hazard.kind, centre_of(hazard.area)});
        }
        if (cycle.phase != HazardPhase::Striking) continue;
        if (begins) events.emplace_back(HazardStruck{hazard.kind, centre_of(hazard.area)});
        apply_hazard_strike(scene, context, hazard, cycle, events);
    }
}

}  // namespace gg
