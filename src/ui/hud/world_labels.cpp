#include "ui/hud/world_labels.hpp"

#include "sim/players/guns.hpp"
#include "ui/hud/dialogue_panel.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/hud/pile_hud.hpp"
#include "ui/hud/prompts.hpp"
#include "ui/online/player_markers.hpp"
#include "ui/run/run_markers.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Draws a bar over each item box for its remaining open time or its cooldown.
void draw_box_timers(const Canvas& canvas, const UiContext& ctx) {
    for (const Chest& chest : ctx.scene().chests) {
        if (!chest.box || chest.state == ChestState::Closed) continue;
        const bool open = chest.state == ChestState::Open;
        const std::int32_t total =
            std::max(1, open ? chest.box->open_ticks : chest.box->cooldown_ticks);
        const float elapsed = fraction(ctx.scene().tick - chest.changed_at, total);
        draw_bar(canvas,
                 box_around(ctx.world_to_frame(chest.position) - Vec2{0.0f, 26.0f}, {11.0f, 2.0f}),
                 open ? 1.0f - elapsed : elapsed, open ? render::kRot : render::kStone);
    }
}

// A grave that was left half dug keeps its bar, in grey.
void draw_digging_bars(const Canvas& canvas, const UiContext& ctx) {
    const GraveTuning& tuning = ctx.rules().tuning.grave;
    const std::vector<Player>& players = ctx.scene().players;
    for (const Grave& grave : ctx.scene().graves) {
        if (grave.state != GraveState::Intact || grave.dug_ticks == 0) continue;
        const bool is_being_dug =
            std::any_of(players.begin(), players.end(),
                        [&](const Player& player) { return player.digging == grave.id; });
        const Vec2 centre = ctx.world_to_frame(grave.position) + Vec2{0.0f, tuning.half_height + 6};
        draw_bar(canvas, box_around(centre, {15.0f, 2.5f}),
                 fraction(grave.dug_ticks, tuning.dig_ticks),
                 is_being_dug ? render::kGold : render::kStone);
    }
}

// Draws one bar under the player's feet, for jetpack fuel, dropping a gun or reloading.
void draw_progress_bar(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr std::int32_t kMaxTapTicks = 8;
    const Tuning& tuning = ctx.rules().tuning;
    // With several players, the bar goes below the player's number.
    const Vec2 below{0.0f, ctx.has_one_local_player() ? 8.0f : 13.0f};
    const Box box =
        box_around(ctx.world_to_frame(ctx.render_state.position_of(player)) + below, {11.0f, 2.0f});

    if (player.flying()) {
        draw_bar(canvas, box, fraction(player.fuel, tuning.jetpack.max_fuel), render::kAmber);
    } else if (!player.weapon()) {
        return;
    } else if (player.interact_ticks > kMaxTapTicks &&
               player.interact_ticks < tuning.guns.drop_hold_ticks) {
        draw_bar(canvas, box, fraction(player.interact_ticks, tuning.guns.drop_hold_ticks),
                 render::kRed);
    } else if (player.reload_ticks > 0) {
        draw_bar(canvas, box,
                 1.0f - fraction(player.reload_ticks,
                                 weapon_kind(ctx.rules(), player.weapon()->item).reload_ticks),
                 render::kGold);
    }
}

void draw_revive_bar(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    draw_bar(canvas,
             box_around(ctx.world_to_frame(player.position) + Vec2{0.0f, 8.0f}, {14.0f, 2.5f}),
             fraction(player.revive_ticks, ctx.rules().modes.coop.revive_ticks), render::kRot);
    canvas.draw_text(ctx.text("hud.revive"),
                     ctx.world_to_frame(player.position) + Vec2{0.0f, 13.0f},
                     {.color = render::kRot, .align = Align::Centre});
}

// Returns the panels at the right of the frame, which are drawn over the popups.
std::vector<Box> side_panels(const UiContext& ctx) {
    std::vector<Box> panels;
    add_mode_hud_areas(ctx, panels);
    add_rally_areas(ctx, panels);
    std::erase_if(panels, [](const Box& panel) { return panel.min.x < kFrameCentre.x; });
    return panels;
}

Box moved_left_of(Box box, std::span<const Box> panels) {
    for (const Box& panel : panels) {
        if (overlap(box, panel)) box = translated(box, {panel.min.x - 2 - box.max.x, 0.0f});
    }
    return box;
}

// Each popup rises and slows down. One that would overlap other text is moved up.
void draw_popups(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    constexpr Box kRivalBody{{-9.0f, -32.0f}, {9.0f, 10.0f}};
    constexpr float kRise = 10.0f;
    constexpr float kFadeTicks = 10.0f;
    constexpr int kMaxLifts = 3;
    const std::vector<Box> panels = side_panels(ctx);
    // Rivals fight at close quarters, where one's popups would bury another.
    std::vector<Box> rivals;
    for (const Player& player : ctx.scene().players) {
        if (ctx.scene().modifiers.pvp && player.alive())
            rivals.push_back(translated(kRivalBody, ctx.world_to_frame(player.position)));
    }
    const auto is_blocked = [&](const Box& box) {
        return overlaps_any(box, occupied) || overlaps_any(box, rivals);
    };
    for (const render::Popup& popup : ctx.render_state.vfx.popups) {
        const std::string name = popup.item ? item_name(ctx.rules(), *popup.item) : "";
        const std::string text =
            ctx.text(popup.text_id, {{"count", ctx.number(popup.count)}, {"name", name}});
        const FontFace face = popup.bold ? FontFace::Bold : FontFace::Small;
        const float remaining = 1.0f - fraction(popup.age_ticks, render::kPopupTicks);
        const Vec2 half{canvas.text_width(text, face) / 2,
                        static_cast<float>(canvas.font(face).cap_height) / 2 + 0.75f};

        Box box = box_around(ctx.world_to_frame(popup.position) -
                                 Vec2{0.0f, kRise * (1 - remaining * remaining * remaining)},
                             half);
        box = moved_left_of(box, panels);
        for (int lift = 0; lift < kMaxLifts && is_blocked(box); ++lift)
            box = moved_left_of(translated(box, {0.0f, -2 * half.y - 1}), panels);
        if (is_blocked(box)) continue;
        occupied.push_back(box);

        const float opacity =
            static_cast<float>(render::kPopupTicks - popup.age_ticks) / kFadeTicks;
        canvas.draw_text(text, {centre_of(box).x, box.min.y},
                         {.color = render::with_opacity(popup.color, opacity),
                          .face = face,
                          .align = Align::Centre});
    }
}

// Returns true if the player has a prompt to read, or is too busy to read anything.
bool draw_player_labels(const Canvas& canvas, const UiContext& ctx, const Player& player,
                        std::vector<Box>& occupied) {
    const bool is_in_view = contains(ctx.render_state.visible_area(), player.position);
    if (player.alive()) {
        if (!ctx.is_online()) draw_player_number(canvas, ctx, player);
        if (is_rival_bot(ctx, player) || !ctx.is_local(player.index)) return false;
        draw_progress_bar(canvas, ctx, player);
        // A prompt would only be in the way of a player who is digging or aiming a pile.
        if (player.digging || player.pile.pieces > 0) return true;
        return is_in_view && draw_prompt(canvas, ctx, player, occupied);
    }
    if (player.absent() || ctx.scene().modifiers.pvp) return false;
    if (!is_in_view) {
        if (!ctx.is_online()) draw_fallen_arrow(canvas, ctx, player);
    } else if (ctx.scene().modifiers.coop) {
        draw_revive_bar(canvas, ctx, player);
    }
    return false;
}

// Labels are drawn in order of importance, since each takes space from the later ones.
void draw_gameplay_labels(const Canvas& canvas, const UiContext& ctx, bool shows_tip,
                          std::vector<Box> markers, std::vector<Box>& occupied) {
    draw_box_timers(canvas, ctx);
    draw_digging_bars(canvas, ctx);
    draw_prices(canvas, ctx, occupied);
    draw_job_board_labels(canvas, ctx, occupied);
    draw_alarm_countdowns(canvas, ctx, occupied);
    draw_wiring_labels(canvas, ctx, occupied);
    draw_exit_reminder(canvas, ctx, occupied);
    // Labels are clamped to the frame, so the label of something off screen would stick to the
    // edge.
    const auto is_in_view = [&](Vec2 position) {
        return contains(ctx.render_state.visible_area(), position);
    };
    for (const Player& player : ctx.scene().players) {
        const std::optional<Box> box =
            is_in_view(player.position) ? pile_label_box(ctx, player) : std::nullopt;
        if (box) draw_pile_label(canvas, ctx, player, occupied.emplace_back(*box));
    }
    bool prompted = false;
    for (const Player& player : ctx.scene().players) {
        prompted = draw_player_labels(canvas, ctx, player, occupied) || prompted;
    }
    // The player gets one instruction at a time, and those on the ground matter least.
    const std::ptrdiff_t marker_count = std::ssize(markers);
    for (const Sign& sign : ctx.scene().signs) {
        if (is_in_view(sign.position) && !sign.control.empty() && !shows_tip && !prompted)
            draw_tutorial_hint(canvas, ctx, sign, markers);
    }
    occupied.insert(occupied.end(), markers.begin() + marker_count, markers.end());
    for (const Sign& sign : ctx.scene().signs) {
        if (is_in_view(sign.position) && sign.control.empty() && !prompted)
            draw_sign(canvas, ctx, sign, occupied);
    }
    for (const Label& label : lay_out_loot_labels(canvas, ctx, occupied))
        canvas.draw_text(label.text, label.box.min + Vec2{1.0f, 1.0f});
}

}  // namespace

std::vector<Box> draw_world_labels(const Canvas& canvas, const UiContext& ctx,
                                   GoalArrow& goal_arrow, std::optional<Box> tip_panel) {
    std::vector<Box> occupied = boxes_to_keep_clear(ctx);
    const std::vector<Box> hud = hud_areas(ctx);
    occupied.insert(occupied.end(), hud.begin(), hud.end());
    add_dialogue_areas(canvas, ctx, occupied);
    if (tip_panel) occupied.push_back(*tip_panel);
    const std::ptrdiff_t reserved_count = std::ssize(occupied);
    if (ctx.scene().outcome == Outcome::Playing && !ctx.scene().departure) {
        std::vector<Box> arrows;
        if (const std::optional<Box> box = goal_arrow.draw(canvas, ctx)) arrows.push_back(*box);
        draw_run_arrows(canvas, ctx, arrows);
        draw_good_arrows(canvas, ctx, arrows);
        const std::ptrdiff_t first_marker = std::ssize(arrows);
        draw_spot_markers(canvas, ctx, arrows);
        if (ctx.is_online()) draw_name_tags(canvas, ctx, arrows);
        occupied.insert(occupied.end(), arrows.begin(), arrows.end());
        draw_gameplay_labels(canvas, ctx, tip_panel.has_value(),
                             {arrows.begin() + first_marker, arrows.end()}, occupied);
    }

    // A popup belongs just above whoever was hit, so it avoids only other text.
    occupied.erase(occupied.begin(), occupied.begin() + reserved_count);
    draw_popups(canvas, ctx, occupied);
    return occupied;
}

}  // namespace gg::ui
