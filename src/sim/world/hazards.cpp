#include "sim/world/hazards.hpp"

#include "sim/combat/damage.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

void strike(Scene& scene, const Stage& stage, const Hazard& hazard, const HazardMoment& now,
            Events& events) {
    const HazardKind& kind = stage.rules.hazards[hazard.kind];
    const bool blade = kind.style == HazardStyle::Blade;
    const Vec2 centre = blade ? blade_position(hazard, now.swing) : centre_of(hazard.area);

    for_each_body(scene, [&](const Target& target) {
        const Vec2 feet = feet_of(target);
        const bool inside =
            blade ? within(feet, centre, kind.radius) && is_exposed(target, centre, stage)
                  : contains(hazard.area, feet);
        if (!inside || (is_aloft(target, stage.rules) && !kind.reaches_flyers)) return;
        deal(scene, stage.rules, target,
             {.cause = Cause::Hazard,
              .damage = kind.damage,
              .direction = normalized(feet - centre),
              .knock = kind.knock},
             events);
    });
    if (kind.ignites) ignite_oil(scene, stage, centre, length(size_of(hazard.area)) / 2, events);
}

}  // namespace

HazardMoment moment_of(const Hazard& hazard, const HazardKind& kind, std::int32_t tick) {
    if (kind.style == HazardStyle::Pit) return {};

    // A blade takes two rounds to get back where it was.
    const std::int32_t round_ticks = kind.rest_ticks + kind.warn_ticks + kind.strike_ticks;
    const std::int32_t elapsed = std::max(0, tick - hazard.starts_at) % (2 * round_ticks);
    const float start_side = elapsed < round_ticks ? -1.0f : 1.0f;

    std::int32_t ticks = elapsed % round_ticks;
    if (ticks < kind.rest_ticks || tick <= hazard.starts_at)
        return {HazardPhase::Resting, ticks, start_side};
    ticks -= kind.rest_ticks;
    if (ticks < kind.warn_ticks) return {HazardPhase::Warning, ticks, start_side};
    ticks -= kind.warn_ticks;
    const float share = static_cast<float>(ticks + 1) / static_cast<float>(kind.strike_ticks);
    return {HazardPhase::Striking, ticks, start_side * heading(180.0f * share).x};
}

Vec2 blade_position(const Hazard& hazard, float swing) {
    return centre_of(hazard.area) + Vec2{swing * size_of(hazard.area).x / 2, 0.0f};
}

void run_hazards(Scene& scene, const Stage& stage, Events& events) {
    for (const Hazard& hazard : scene.hazards) {
        const HazardKind& kind = stage.rules.hazards[hazard.kind];
        const HazardMoment now = moment_of(hazard, kind, scene.tick);
        const bool begins = now.phase != moment_of(hazard, kind, scene.tick - 1).phase;
        if (now.phase == HazardPhase::Warning && begins) {
            events.emplace_back(HazardWarned{hazard.kind, centre_of(hazard.area)});
        }
        if (now.phase != HazardPhase::Striking) continue;
        if (begins) events.emplace_back(HazardStruck{hazard.kind, centre_of(hazard.area)});
        strike(scene, stage, hazard, now, events);
    }
}

}  // namespace gg
