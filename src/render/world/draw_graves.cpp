#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/runs/last_grave.hpp"

namespace gg::render {
namespace {

Pose grave_pose(const Grave& grave, const RenderState& state) {
    const std::string& look = grave.def.look;
    if (grave.state == GraveState::Intact) {
        const GraveTuning& tuning = state.tuning().grave;
        if (grave.dug_ticks < tuning.spadeful_ticks) return {look + ".intact"};
        return {look + ".digging", AtProgress{fraction(grave.dug_ticks - tuning.spadeful_ticks,
                                                       tuning.dig_ticks - tuning.spadeful_ticks)}};
    }
    // The rules fill a grave at once, but it looks open until its victim has sunk.
    const bool is_swallowing =
        std::any_of(state.vfx.sinking.begin(), state.vfx.sinking.end(),
                    [&](const SinkingEnemy& enemy) { return enemy.grave == grave.position; });
    return {look + (grave.state == GraveState::Open || is_swallowing ? ".open" : ".filled")};
}

// The enemy slides to the middle of the hole, and then drops with growing speed.
void add_sinking_enemy(DrawList& list, const SinkingEnemy& enemy, const RenderState& state) {
    constexpr Vec2 kToNearEdge{0.0f, 9.0f};
    constexpr float kSlideFraction = 0.3f;
    const EnemyKind& kind = state.rules().enemies[enemy.kind];
    const float progress = fraction(enemy.age_ticks, enemy.life_ticks);
    Pose pose = facing_pose(kind.look, "hurt", enemy.grave - enemy.from,
                            AtTime{state.ms_since(enemy.age_ticks)});
    pose.sunk_px = static_cast<int>(-kind.body.min.y * progress * progress);
    const Vec2 ground =
        lerp(enemy.from, enemy.grave + kToNearEdge, std::min(1.0f, progress / kSlideFraction));
    list.y_sorted.push_back({.pose = pose, .ground = ground, .unlit = false});
}

void add_last_grave_marker(DrawList& list, const Grave& grave, const RenderState& state) {
    constexpr Vec2 kAboveStone{0.0f, -32.0f};
    constexpr float kRadiansPerMs = 0.004f;
    const float ms = state.time_ms();
    const Vec2 bob{0.0f, 2.0f * std::sin(ms * kRadiansPerMs)};
    list.y_sorted.push_back({{"last_grave.spirit", AtTime{ms}}, grave.position, kAboveStone + bob});
    list.glows.push_back({grave.position, 44.0f, kSpiritLight, 0.9f});
}

}  // namespace

void add_graves(DrawList& list, const RenderState& state) {
    constexpr Vec2 kToStone{0.0f, -14.0f};
    const Box area = state.visible_area();
    for (const Grave& grave : state.scene.graves) {
        if (!in_view(area, grave.position)) continue;
        list.ground.push_back({grave_pose(grave, state), grave.position});
        list.y_sorted.push_back({.pose = {grave.def.look + ".stone"},
                                 .ground = grave.position + kToStone,
                                 .unlit = grave.state == GraveState::Intact});
        list.shadows.push_back({grave.position + kToStone + Vec2{2.0f, -1.0f}, 16.0f});
        if (grave.state == GraveState::Intact && is_last_grave(grave))
            add_last_grave_marker(list, grave, state);
    }
    for (const SinkingEnemy& enemy : state.vfx.sinking) add_sinking_enemy(list, enemy, state);
}

}  // namespace gg::render
