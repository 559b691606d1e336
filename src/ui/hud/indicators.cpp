#include "ui/hud/indicators.hpp"

#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kBadgeDistance = 15.0f;  // behind the arrow

// Returns the point of the arrows' track that lies in `direction` from the frame's centre.
Vec2 point_on_edge(Vec2 direction) {
    constexpr Vec2 kHalfTrack{231.0f, 126.0f};
    return kFrameCentre + direction / std::max(std::abs(direction.x) / kHalfTrack.x,
                                               std::abs(direction.y) / kHalfTrack.y);
}

// The badge is a disc that tapers into its arrow, which is a shape that no pickup has.
Outline badge_outline(Vec2 direction, float radius) {
    constexpr int kSteps = 14;
    Outline outline{{direction * (1.7f * radius)}};
    for (int step = 0; step <= kSteps; ++step)
        outline.points.push_back(rotated(direction, 54.0f + 252.0f * fraction(step, kSteps)) *
                                 radius);
    return outline;
}

}  // namespace

bool is_in_plain_view(const UiContext& ctx, Vec2 point) {
    return contains(ctx.render_state.visible_area(), point) &&
           !overlaps_any(box_around(ctx.world_to_frame(point), 1.0f), hud_areas(ctx));
}

Box arrow_area(const ArrowPlacement& arrow) {
    return combined(box_around(arrow.position, 7.0f),
                    box_around(arrow.position - arrow.direction * kBadgeDistance, 10.0f));
}

ArrowPlacement place_edge_arrow(const UiContext& ctx, Vec2 target,
                                std::span<const Box> other_arrows) {
    constexpr int kMaxSlides = 14;
    constexpr float kSlideDegrees = 2.0f;
    constexpr float kMinRadius = 40.0f;
    const Vec2 direction = normalized(ctx.world_to_frame(target) - kFrameCentre, {1.0f, 0.0f});
    std::vector<Box> taken = hud_areas(ctx);
    taken.insert(taken.end(), other_arrows.begin(), other_arrows.end());
    const auto is_free = [&](const ArrowPlacement& arrow) {
        return !overlaps_any(inflated(arrow_area(arrow), 3.0f), taken);
    };
    // The arrow slides along the edge to get clear, and comes further in only if that fails.
    for (int slide = 0; slide <= kMaxSlides; ++slide) {
        for (const float degrees : {kSlideDegrees, -kSlideDegrees}) {
            const ArrowPlacement arrow{
                point_on_edge(rotated(direction, degrees * static_cast<float>(slide))), direction};
            if (is_free(arrow)) return arrow;
        }
    }
    ArrowPlacement arrow{point_on_edge(direction), direction};
    while (!is_free(arrow) && !within(arrow.position, kFrameCentre, kMinRadius))
        arrow.position -= direction;
    return arrow;
}

Vec2 draw_arrow(const Canvas& canvas, const UiContext& ctx, const ArrowPlacement& arrow,
                Color rim) {
    const float bob = 1.5f * std::sin(ctx.render_state.time_ms() / 150.0f);
    const Vec2 badge = render::snapped(arrow.position - arrow.direction * kBadgeDistance);
    for (const auto& [radius, color] :
         {std::pair{11.5f, render::kInk}, std::pair{10.5f, rim}, std::pair{9.0f, render::kNight}})
        canvas.fill(badge_outline(arrow.direction, radius), badge, color);
    canvas.draw({"arrow", render::AtDirection{arrow.direction}},
                arrow.position + arrow.direction * bob);
    return badge;
}

void draw_player_number(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    if (ctx.has_one_player()) return;
    const Vec2 feet = ctx.render_state.position_of(player);
    const Vec2 at = contains(ctx.render_state.visible_area(), feet)
                        ? ctx.world_to_frame(feet) + Vec2{0.0f, 4.0f}
                        : draw_arrow(canvas, ctx, place_edge_arrow(ctx, feet)) - Vec2{0.0f, 3.0f};
    canvas.draw_text(player_name(ctx, player.index), at,
                     {.color = render::kWhite, .align = Align::Centre});
}

void draw_fallen_arrow(const Canvas& canvas, const UiContext& ctx, const Player& fallen) {
    const Vec2 badge = draw_arrow(canvas, ctx, place_edge_arrow(ctx, fallen.position));
    canvas.draw_centred({"skull_boss"}, badge);
    canvas.draw_text(player_name(ctx, fallen.index), badge + Vec2{0.0f, 10.0f},
                     {.color = render::kRot, .align = Align::Centre});
}

Vec2 reticle_point(const UiContext& ctx, const Player& player) {
    return player.aim_point - Vec2{0.0f, ctx.rules().tuning.fighting.shot_height};
}

void draw_reticles(const Canvas& canvas, const UiContext& ctx) {
    for (const Player& player : ctx.scene().players) {
        if (player.index >= ctx.human_seats || !ctx.is_local(player.index) ||
            player.presence != Presence::Present)
            continue;
        // draw_pointer draws the mouse's reticle, since one that lagged a tick behind would feel
        // slow.
        const bool has_pointer = ctx.pointer && ctx.settings->pointer_aims &&
                                 ctx.devices[player.index] == DeviceKind::Keyboard;
        if (!has_pointer && player.alive() && player.controls.aim)
            canvas.draw({"reticle"}, ctx.world_to_frame(reticle_point(ctx, player)));
    }
}

}  // namespace gg::ui
