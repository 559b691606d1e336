#include "render/world/draw_bosses.hpp"

#include <cmath>

#include "render/palette.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/bosses/gorging.hpp"
#include "sim/bosses/scales.hpp"

namespace gg::render {
namespace {

std::optional<LeapTelegraph> leap_of(const Attack& attack) {
    for (const BehaviourPtr& behaviour : attack.behaviours) {
        const Telegraph telegraph = behaviour->telegraph(attack);
        if (const auto* const leap = std::get_if<LeapTelegraph>(&telegraph)) return *leap;
    }
    return std::nullopt;
}

void add_landing_ring(DrawList& list, const Enemy& enemy, const Attack& attack) {
    const std::optional<LeapTelegraph> leap = leap_of(attack);
    if (!leap) return;
    const std::int32_t elapsed = enemy.state_ticks + (enemy.is_leaping() ? attack.warn_ticks : 0);
    list.danger_zones.push_back(
        {*enemy.landing, leap->radius, fraction(elapsed, attack.warn_ticks + attack.ticks)});
}

// The edges of the widest fan, with an arc that closes on them as the shots come due.
void add_reflection_cone(DrawList& list, const Enemy& enemy, const Reflection& reflection,
                         Vec2 feet) {
    constexpr float kNear = 22.0f;
    constexpr float kFar = 84.0f;
    constexpr int kArcSteps = 8;
    const float radius =
        std::lerp(kFar, kNear, fraction(enemy.reflect_ticks, reflection.warn_ticks));
    const auto ray = [&](int step) {
        return rotated(enemy.reflect_direction,
                       reflection.spread_degrees * (fraction(step, kArcSteps) - 0.5f));
    };
    for (const int step : {0, kArcSteps})
        list.ground_marks.push_back({{feet + ray(step) * kNear, feet + ray(step) * kFar}, kHex});
    for (int step = 0; step < kArcSteps; ++step)
        list.ground_marks.push_back(
            {{feet + ray(step) * radius, feet + ray(step + 1) * radius}, kHex});
    list.glows.push_back({feet + enemy.reflect_direction * kNear, 30.0f, kHex, 0.7f});
}

// A dotted line runs from the scales to each unpaid dish, so that one off screen can be found.
void add_dish_ties(DrawList& list, Vec2 feet, const RenderState& state) {
    constexpr float kStep = 12.0f;
    constexpr float kPixelsPerMs = 0.02f;
    constexpr float kBobRadiansPerMs = 0.008f;
    for (const Plate& plate : state.scene.plates) {
        if (!is_dish(plate) || plate.paid) continue;
        const Vec2 dish = centre_of(plate.area);
        const Vec2 direction = normalized(dish - feet);
        const float drift = std::fmod(state.time_ms() * kPixelsPerMs, kStep);
        const auto dots = static_cast<int>(distance(feet, dish) / kStep);
        for (int dot = 1; dot < dots - 1; ++dot) {
            const Vec2 point = feet + direction * (kStep * static_cast<float>(dot) + drift);
            list.ground_marks.push_back({{point, point + direction * 3.0f}, kGold});
        }
        list.glows.push_back({dish, 34.0f, kLampLight, 0.8f});
        list.overlay.push_back(
            {{.sprite = "pointer", .tint = kGold},
             dish,
             {0.0f, 2.0f * std::sin(state.time_ms() * kBobRadiansPerMs) - 20.0f}});
    }
}

}  // namespace

float enemy_height(const Enemy& enemy, const EnemyKind& kind, const RenderState& state) {
    if (enemy.state == EnemyState::Eating && kind.gorging) {
        const float left = fraction(enemy.rest_ticks - enemy.state_ticks, kTakeOffTicks);
        return kind.hover * std::max(0.0f, 1.0f - left);
    }
    if (!enemy.is_leaping()) return kind.hover;
    const Attack& attack = attack_of(enemy, kind);
    const float progress = std::min(
        1.0f, fraction(static_cast<float>(enemy.state_ticks) + state.interpolation, attack.ticks));
    const float arc = 4 * progress * (1.0f - progress);
    const float base =
        kind.gorging && seeks_gold(attack) ? kind.hover * (1.0f - progress) : kind.hover;
    return base + arc * leap_of(attack).value_or(LeapTelegraph{}).height;
}

void add_boss_marks(DrawList& list, const Enemy& enemy, const EnemyKind& kind,
                    const RenderState& state) {
    const Vec2 feet = state.position_of(enemy);
    if (enemy.landing) add_landing_ring(list, enemy, attack_of(enemy, kind));
    if (kind.reflection && enemy.blocked_hits > 0)
        add_reflection_cone(list, enemy, *kind.reflection, feet);
    if (kind.scales && enemy.is_hittable() && !enemy.is_unaware()) add_dish_ties(list, feet, state);
    if (kind.boss && enemy.guard_is_down) list.glows.push_back({feet, 56.0f, kLampLight, 0.9f});
}

void add_corpses(DrawList& list, const RenderState& state) {
    for (const Corpse& corpse : state.scene.corpses) {
        if (!in_view(state.visible_area(), corpse.position)) continue;
        const EnemyKind& kind = state.rules().enemies[corpse.kind];
        const DeathGeyser geyser = kind.geyser.value_or(DeathGeyser{});
        const bool has_burst = corpse.age_ticks > geyser.burst_ticks;
        const bool is_over = corpse.age_ticks > geyser.burst_ticks + geyser.pour_ticks;
        // The remains lie flat, so that they hide none of the gold.
        (is_over ? list.ground : list.y_sorted)
            .push_back({{.sprite = kind.look + (corpse.bare ? ".bare.die" : ".die"),
                         .frame = AtTime{state.ms_since(corpse.age_ticks + 1)},
                         .fallback = kind.look + ".die"},
                        corpse.position});
        if (!has_burst || is_over) continue;
        const float power =
            1.0f - fraction(corpse.age_ticks - geyser.burst_ticks, 2 * geyser.pour_ticks);
        list.rays.push_back({corpse.position, power});
        list.glows.push_back({corpse.position, 90.0f, kLampLight, power});
    }
}

}  // namespace gg::render
