#include "ui/hud/indicators.hpp"

#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kBadgeDistance = 17.0f;  // behind the arrow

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
    // The arrow follows an ellipse, and comes further in where the HUD is in the way.
    constexpr Vec2 kHalfTrack{228.0f, 122.0f};
    constexpr float kMinRadius = 40.0f;
    const Vec2 direction = normalized(ctx.world_to_frame(target) - kFrameCentre, {1.0f, 0.0f});
    std::vector<Box> taken = hud_areas(ctx);
    taken.insert(taken.end(), other_arrows.begin(), other_arrows.end());
    ArrowPlacement arrow{
        kFrameCentre + direction / length({direction.x / kHalfTrack.x, direction.y / kHalfTrack.y}),
        direction};
    while (overlaps_any(arrow_area(arrow), taken) &&
           !within(arrow.position, kFrameCentre, kMinRadius))
        arrow.position -= direction;
    return arrow;
}

Vec2 draw_arrow(const Canvas& canvas, const UiContext& ctx, const ArrowPlacement& arrow,
                Color rim) {
    const float bob = 1.5f * std::sin(ctx.render_state.time_ms() / 150.0f);
    canvas.draw({"arrow", render::AtDirection{arrow.direction}},
                arrow.position + arrow.direction * bob);
    const Vec2 badge = render::snapped(arrow.position - arrow.direction * kBadgeDistance);
    draw_icon_tile(canvas, box_around(badge, 10.0f), rim);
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

void draw_reticles(const Canvas& canvas, const UiContext& ctx) {
    const Vec2 height_offset{0.0f, -ctx.rules().tuning.fighting.shot_height};
    for (const Player& player : ctx.scene().players) {
        if (player.index >= ctx.human_seats || player.presence != Presence::Present) continue;
        // draw_pointer draws the mouse's reticle, since one that lagged a tick behind would feel
        // slow.
        const bool has_pointer = ctx.pointer && ctx.settings->pointer_aims &&
                                 ctx.devices[player.index] == DeviceKind::Keyboard;
        if (!has_pointer && player.alive() && player.controls.aim)
            canvas.draw({"reticle"}, ctx.world_to_frame(player.aim_point + height_offset));
    }
}

}  // namespace gg::ui
