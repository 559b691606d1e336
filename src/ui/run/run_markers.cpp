#include "ui/run/run_markers.hpp"

#include <cmath>

#include "render/run_icons.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/run/job_hud.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// A whole crowd may wake at once, and a few markers say that as well as many would.
constexpr int kMaxAlarmMarkers = 3;

// Returns the centre of the badge, or nothing if the target is in view.
std::optional<Vec2> draw_edge_marker(const Canvas& canvas, const UiContext& ctx, Vec2 target,
                                     const render::Pose& icon, Color rim,
                                     std::vector<Box>& arrows) {
    if (is_in_plain_view(ctx, target)) return std::nullopt;
    const ArrowPlacement arrow = place_edge_arrow(ctx, target, arrows);
    const Vec2 badge = draw_arrow(canvas, ctx, arrow, rim);
    canvas.draw_centred(icon, badge);
    arrows.push_back(arrow_area(arrow));
    return badge;
}

template <class Visit>
void for_each_alarm_raiser(const UiContext& ctx, const Visit& visit) {
    if (!ticks_to_alarm(ctx)) return;
    int count = 0;
    for (const Enemy& enemy : ctx.scene().enemies) {
        if (!enemy.is_unaware() && count++ < kMaxAlarmMarkers) visit(enemy);
    }
}

}  // namespace

void draw_run_arrows(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows) {
    constexpr Vec2 kToCurse{9.0f, 7.0f};
    const Scene& scene = ctx.scene();
    const Rules& rules = ctx.rules();
    for (const Enemy& enemy : scene.enemies) {
        if (scene.hunter_spawned && enemy.kind == rules.modes.shift.tombs.hunter)
            draw_edge_marker(canvas, ctx, enemy.position, {"hunter_small"}, render::kRed, arrows);
    }
    for_each_alarm_raiser(ctx, [&](const Enemy& enemy) {
        draw_edge_marker(canvas, ctx, enemy.position, {"alarm"}, render::kRed, arrows);
    });
    for (const Tomb& tomb : scene.tombs) {
        if (tomb.state != TombState::Sealed) continue;
        const std::optional<Vec2> badge =
            draw_edge_marker(canvas, ctx, tomb.position, render::prize_icon(rules, tomb.prize),
                             render::kViolet, arrows);
        if (!badge) continue;
        // The curse goes on the side away from the arrow's point.
        const Vec2 inward{badge->x < kFrameCentre.x ? kToCurse.x : -kToCurse.x,
                          badge->y < kFrameCentre.y ? kToCurse.y : -kToCurse.y};
        canvas.draw_centred(render::curse_icon(rules, tomb.curse), *badge + inward);
        arrows.back() = combined(arrows.back(), box_around(*badge + inward, 7.0f));
    }
}

void draw_alarm_countdowns(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    const std::int32_t ticks = ticks_to_alarm(ctx).value_or(0);
    for_each_alarm_raiser(ctx, [&](const Enemy& enemy) {
        const Vec2 at = ctx.world_to_frame(ctx.render_state.position_of(enemy)) +
                        Vec2{0.0f, ctx.rules().enemies[enemy.kind].body.min.y - 10};
        const auto swing = static_cast<float>(ticks / 4 % 2);
        canvas.draw_centred({"alarm"}, at + Vec2{swing - 6, 0.0f});
        canvas.draw_text(std::to_string(seconds_rounded_up(ticks)), at + Vec2{3.0f, -3.0f},
                         {.color = render::kWhite, .face = FontFace::Bold});
        occupied.push_back(box_around(at, {12.0f, 7.0f}));
    });
}

void draw_job_board_labels(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    constexpr float kAbove = 45.0f;  // a reader stands below them
    const std::optional<JobOffer>& chosen = ctx.scene().next_job;
    std::optional<Box> row;
    for (const Stall& stall : ctx.scene().stalls) {
        if (!stall.job || (chosen && chosen->job != stall.job->job)) continue;
        const Box foot = box_around(ctx.world_to_frame(stall.position), 0.0f);
        row = combined(row.value_or(foot), foot);
    }
    if (!row) return;

    const float bob = chosen ? 0.0f : 1.5f * std::sin(ctx.render_state.time_ms() / 200.0f);
    const Vec2 at{centre_of(*row).x, row->min.y - kAbove + bob};
    const FontFace face = chosen ? FontFace::Small : FontFace::Bold;
    const float width = canvas.draw_text(
        ctx.text(chosen ? "hud.job_taken" : "hud.pick_job"), at,
        {.color = chosen ? render::kRot : render::kGold, .face = face, .align = Align::Centre});
    occupied.push_back({at - Vec2{width / 2, 0.0f}, at + Vec2{width / 2, line_height(face)}});
}

}  // namespace gg::ui
