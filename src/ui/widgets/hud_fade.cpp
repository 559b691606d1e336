#include "ui/widgets/hud_fade.hpp"

#include <algorithm>

namespace gg::ui {
namespace {

// Calls `visit` with the box, in map pixels, of each thing that must stay in view.
template <class Visit>
void for_each_action_box(const UiContext& ctx, const Visit& visit) {
    constexpr Box kPlayerSprite{{-10.0f, -32.0f}, {10.0f, 0.0f}};
    constexpr float kWarningReach = 20.0f;
    const render::RenderState& state = ctx.render_state;
    for (const Player& player : ctx.scene().players) {
        if (player.alive()) visit(translated(kPlayerSprite, state.position_of(player)));
    }
    for (const Enemy& enemy : ctx.scene().enemies) {
        const EnemyKind& kind = ctx.rules().enemies[enemy.kind];
        const bool is_attacking =
            enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
        if (kind.boss || kind.undying_ticks > 0 || is_attacking)
            visit(translated(kind.body, state.position_of(enemy)));
        if (enemy.landing) visit(box_around(*enemy.landing, kWarningReach));
    }
    for (const Projectile& shot : ctx.scene().projectiles) {
        if (!shot.owner && ctx.rules().projectiles[shot.kind].speed == 0.0f)
            visit(box_around(shot.position, kWarningReach));
    }
}

}  // namespace

float hud_opacity(const UiContext& ctx, const Box& area) {
    constexpr float kLeastOpacity = 0.3f;
    constexpr float kStartGap = 6.0f;
    constexpr float kFullOverlap = 6.0f;
    if (ctx.scene().outcome != Outcome::Playing) return 1.0f;
    const Box block = translated(area, ctx.render_state.visible_area().min);
    float gap = kStartGap;  // negative for an overlap
    for_each_action_box(ctx, [&](const Box& box) {
        gap = std::min(gap, std::max({box.min.x - block.max.x, block.min.x - box.max.x,
                                      box.min.y - block.max.y, block.min.y - box.max.y}));
    });
    return std::lerp(kLeastOpacity, 1.0f,
                     std::max(0.0f, (gap + kFullOverlap) / (kStartGap + kFullOverlap)));
}

}  // namespace gg::ui
