#include "ui/hud/indicators.hpp"

#include "ui/hud/hud.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

struct GoalMarker {
    Vec2 position;
    std::string badge;  // a sprite name
};

// Returns an unclaimed relic, or else the gate if it is open, or else the nearest closed chest.
std::optional<GoalMarker> find_next_goal(const Scene& scene) {
    for (const Stall& stall : scene.stalls) {
        if (stall.item && stall.offers == StallKind::Relic)
            return GoalMarker{stall.position, "star"};
    }
    if (scene.exits.empty()) return std::nullopt;
    if (scene.gate_opened_at) return GoalMarker{scene.exits.front().position, "gate_small"};

    std::optional<GoalMarker> nearest;
    const Vec2 from = first_present_player(scene).position;
    for (const Chest& chest : scene.chests) {
        if (chest.box || chest.state != ChestState::Closed) continue;
        if (!nearest || distance(chest.position, from) < distance(nearest->position, from))
            nearest = GoalMarker{chest.position, "coin"};
    }
    return nearest;
}

// Draws an arrow toward an off-screen target, and the frame of a badge. The badge shows what the
// target is, so that the arrow is not mistaken for an item. Returns the badge's centre.
Vec2 draw_edge_arrow(const Canvas& canvas, const UiContext& ctx, Vec2 target) {
    // The arrow follows an ellipse, which keeps it out of the corners where the panels are.
    constexpr Vec2 kHalfTrack{228.0f, 108.0f};
    const Vec2 direction = normalized(ctx.world_to_frame(target) - kFrameCentre);
    const float radius = 1.0f / length({direction.x / kHalfTrack.x, direction.y / kHalfTrack.y});
    const float bob = 1.5f * std::sin(ctx.render_state.time_ms() / 150.0f);
    canvas.draw({"arrow", render::AtDirection{direction}},
                kFrameCentre + direction * (radius + bob));

    const Vec2 badge = render::snapped(kFrameCentre + direction * (radius - 15));
    canvas.draw_nine_slice("panel", box_around(badge, {8.0f, 8.0f}), kTranslucent);
    return badge;
}

}  // namespace

void draw_goal_arrow(const Canvas& canvas, const UiContext& ctx) {
    const std::optional<GoalMarker> goal = find_next_goal(ctx.scene());
    if (!goal || contains(ctx.render_state.visible_area(), goal->position)) return;
    canvas.draw_centred({goal->badge}, draw_edge_arrow(canvas, ctx, goal->position));
}

void draw_player_number(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    if (ctx.has_one_player()) return;
    const Vec2 feet = ctx.render_state.position_of(player);
    const Vec2 at = contains(ctx.render_state.visible_area(), feet)
                        ? ctx.world_to_frame(feet) + Vec2{0.0f, 4.0f}
                        : draw_edge_arrow(canvas, ctx, feet) - Vec2{0.0f, 3.0f};
    canvas.draw_text(player_name(ctx, player.index), at,
                     {.color = render::kWhite, .align = Align::Centre});
}

void draw_fallen_arrow(const Canvas& canvas, const UiContext& ctx, const Player& fallen) {
    const Vec2 badge = draw_edge_arrow(canvas, ctx, fallen.position);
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
