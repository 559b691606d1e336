#include "ui/online/player_markers.hpp"

#include <cmath>

#include "ui/characters/portrait.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Draws the name centred on `centre`, or as near as the frame allows, and returns its box.
Box draw_seat_name(const Canvas& canvas, const UiContext& ctx, PlayerIndex seat, Vec2 centre) {
    constexpr float kMaxWidth = 72.0f;
    const std::string name = shortened(canvas, player_name(ctx, seat), kMaxWidth);
    const Box box = clamp_to_frame(box_around(centre, {canvas.text_width(name) / 2, 3.0f}));
    canvas.draw_text(name, box.min,
                     {.color = render::mixed(render::kSeatColors[seat], render::kWhite, 0.55f)});
    return box;
}

// Draws an arrow in the seat's colour, with the name beside it. Returns the centre of its badge.
Vec2 draw_seat_arrow(const Canvas& canvas, const UiContext& ctx, PlayerIndex seat, Vec2 target,
                     std::vector<Box>& arrows) {
    const ArrowPlacement arrow = place_edge_arrow(ctx, target, arrows);
    const Vec2 badge = draw_arrow(canvas, ctx, arrow, render::kSeatColors[seat]);
    const Box name = draw_seat_name(canvas, ctx, seat,
                                    badge + Vec2{0.0f, arrow.direction.y > 0.0f ? -16.0f : 17.0f});
    arrows.push_back(combined(arrow_area(arrow), name));
    return badge;
}

void draw_ally_arrow(const Canvas& canvas, const UiContext& ctx, const Player& player,
                     std::vector<Box>& arrows) {
    constexpr Vec2 kFaceToFoot{0.0f, 18.0f};
    const Vec2 badge =
        draw_seat_arrow(canvas, ctx, player.index, ctx.render_state.position_of(player), arrows);
    if (player.alive()) {
        canvas.draw_clipped(portrait_pose(player.character, player.index, "idle", 0.0f),
                            badge + kFaceToFoot, box_around(badge, 6.0f));
    } else {
        canvas.draw_centred({"skull_boss"}, badge);
    }
}

Box draw_name_tag(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    const Vec2 above{0.0f, player.alive() ? -40.0f : -20.0f};
    const Box name =
        draw_seat_name(canvas, ctx, player.index,
                       ctx.world_to_frame(ctx.render_state.position_of(player)) + above);
    const net::Member* const owner = ctx.online->roster.owner_of(player.index);
    if (owner && owner->status == net::MemberStatus::Silent)
        draw_seat_connection(canvas, ctx, player.index, {name.max.x + 5, name.min.y});
    return inflated(name, 1.0f);
}

// A white rim sets the pin apart from the loot and the scenery.
void draw_rimmed_pin(const Canvas& canvas, const render::Pose& pin, Vec2 centre) {
    for (const Vec2 offset : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}})
        canvas.draw_centred({.sprite = pin.sprite, .tint = render::kWhite, .silhouette = true},
                            centre + offset);
    canvas.draw_centred(pin, centre);
}

}  // namespace

void draw_spot_markers(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows) {
    constexpr int kShownTicks = 4 * kTicksPerSecond;
    constexpr int kFadeTicks = 20;
    for (const Player& player : ctx.scene().players) {
        const render::PlayerAnimState& anim = ctx.render_state.vfx.players[player.index];
        if (anim.since_marked >= kShownTicks) continue;
        const Canvas::Fade fade(
            canvas, std::min(1.0f, fraction(kShownTicks - anim.since_marked, kFadeTicks)));
        const render::Pose pin{.sprite = "pin", .tint = render::kSeatColors[player.index]};
        if (!is_in_plain_view(ctx, anim.marked_spot)) {
            canvas.draw_centred(
                pin, draw_seat_arrow(canvas, ctx, player.index, anim.marked_spot, arrows));
            continue;
        }
        const float hop = 3.0f * std::abs(std::sin(static_cast<float>(anim.since_marked) / 9));
        const Vec2 spot = ctx.world_to_frame(anim.marked_spot);
        draw_rimmed_pin(canvas, pin, spot - Vec2{0.0f, 8.0f + hop});
        const Box name = draw_seat_name(canvas, ctx, player.index, spot + Vec2{0.0f, 6.0f});
        arrows.push_back(combined(name, box_around(spot - Vec2{0.0f, 9.0f}, 9.0f)));
    }
}

void draw_name_tags(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows) {
    for (const Player& player : ctx.scene().players) {
        const bool is_in_view = contains(ctx.render_state.visible_area(), player.position);
        if (player.absent() || (ctx.scene().modifiers.pvp && !player.alive())) continue;
        if (!is_in_view) {
            draw_ally_arrow(canvas, ctx, player, arrows);
        } else if (!ctx.is_local(player.index) || !ctx.has_one_local_player()) {
            arrows.push_back(draw_name_tag(canvas, ctx, player));
        }
    }
}

}  // namespace gg::ui
