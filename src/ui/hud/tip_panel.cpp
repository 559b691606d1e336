#include "ui/hud/tip_panel.hpp"

#include <fmt/format.h>

#include "sim/object_info.hpp"
#include "sim/world/night.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kTipInset{8.0f, 6.0f};
constexpr float kTipTextWidth = 240.0f;  // it fits between the relics and the goal panel
constexpr float kTipActionHeight = 14.0f;

struct TipLayout {
    Paragraph fact;
    std::vector<Hint> action;
    Vec2 size;
};

// Returns the controls that the tip asks for, with their text.
std::vector<Hint> tip_action(const UiContext& ctx, Tip tip) {
    const auto text = [&] {
        return ctx.text(fmt::format("tip.{}.action", name_in(kTipNames, tip)));
    };
    switch (tip) {
        case Tip::Heap:
        case Tip::KeepHolding:
        case Tip::Throw:
        case Tip::Coffin:
        case Tip::Key:
            return {{"shovel", text()}};
        case Tip::Spill:
        case Tip::Worth:
        case Tip::Recall:
        case Tip::LeftBehind:
            return {{"recall", text()}};
        case Tip::Sneak:
            return {{"walk", text()}};
        case Tip::Dig:
            return {{"interact", text()}};
        case Tip::Catch:
            return {{"shovel", ctx.text("tip.and")}, {"fire", text()}};
        default:
            return {};
    }
}

std::string tip_fact(const UiContext& ctx, Tip tip, std::optional<ItemId> good) {
    return ctx.text(fmt::format("tip.{}", name_in(kTipNames, tip)),
                    {{"quota", std::to_string(ctx.scene().modifiers.quota)},
                     {"clock", clock_text(ctx, ticks_to_dawn(ctx.scene()).value_or(0))},
                     {"earned", std::to_string(ctx.scene().volley_stats.earned)},
                     {"fan", std::to_string(ctx.rules().tuning.fan.pieces)},
                     {"good", good ? item_name(ctx.rules(), *good) : ""}});
}

std::optional<TipLayout> lay_out_tip(const Canvas& canvas, const UiContext& ctx, const Tips& tips) {
    const std::optional<Tip> tip = tips.current();
    if (!tip || ctx.scene().outcome != Outcome::Playing) return std::nullopt;

    // The bold face is used whatever the text size, because a tip must be noticed.
    TipLayout layout{
        wrap_paragraph(canvas, tip_fact(ctx, *tip, tips.good()), kTipTextWidth, FontFace::Bold),
        tip_action(ctx, *tip),
        {}};
    Vec2 size = layout.fact.size;
    if (!layout.action.empty()) {
        const float width = hints_width(canvas, ctx, layout.action, ctx.devices[tips.player()]);
        size = {std::max(size.x, std::min(width, kTipTextWidth)), size.y + kTipActionHeight};
    }
    layout.size = size + kTipInset * 2 - Vec2{0.0f, 2.0f};
    return layout;
}

Box tip_box(const UiContext& ctx, Vec2 size, bool at_bottom) {
    constexpr float kTop = 28.0f;      // below the banner, so that the panel does not jump
    constexpr float kBottom = 231.0f;  // above the hotbar
    const Vec2 corner =
        render::snapped({kFrameCentre.x - size.x / 2, at_bottom ? kBottom - size.y : kTop});
    return moved_clear_of({corner, corner + size}, hud_areas(ctx));
}

// Scores what a panel in `box` would hide. A player, the arrow or a gate counts as several enemies.
std::int32_t hiding_cost(const UiContext& ctx, const Box& box, std::optional<Box> arrow) {
    constexpr std::int32_t kKeyCost = 3;
    constexpr Box kGateArch{{-6.0f, -40.0f}, {6.0f, 0.0f}};  // how far it extends beyond its exit
    const Box on_map = translated(box, ctx.render_state.visible_area().min);
    std::int32_t cost = arrow && overlap(box, *arrow) ? kKeyCost : 0;
    for (const Box& body : boxes_to_keep_clear(ctx)) {
        if (overlap(box, body)) ++cost;
    }
    for (const Player& player : ctx.scene().players) {
        if (player.alive() && contains(on_map, player.position)) cost += kKeyCost;
    }
    for (const Exit& exit : ctx.scene().exits) {
        if (overlap(on_map, Box{exit.area.min + kGateArch.min, exit.area.max + kGateArch.max}))
            cost += kKeyCost;
    }
    return cost;
}

}  // namespace

std::optional<Box> TipPanel::place(const Canvas& canvas, const UiContext& ctx, const Tips& tips,
                                   std::optional<Box> arrow) {
    // The margin moves the panel before an enemy reaches it. The rest lets it be read in a crowd.
    constexpr float kMargin = 10.0f;
    constexpr std::int32_t kRestTicks = 3 * kTicksPerSecond / 2;
    const std::optional<TipLayout> layout = lay_out_tip(canvas, ctx, tips);
    if (!layout) {
        *this = {};
        return std::nullopt;
    }
    const auto cost_at = [&](bool bottom) {
        return hiding_cost(ctx, inflated(tip_box(ctx, layout->size, bottom), kMargin), arrow);
    };
    const bool rests = moved_at_ && std::abs(ctx.scene().tick - *moved_at_) < kRestTicks;
    if (!rests && cost_at(!is_at_bottom_) < cost_at(is_at_bottom_)) {
        is_at_bottom_ = !is_at_bottom_;
        moved_at_ = ctx.scene().tick;
    }
    const Box box = tip_box(ctx, layout->size, is_at_bottom_);
    hides_something_ = hiding_cost(ctx, box, arrow) > 0;
    return box;
}

void TipPanel::draw(const Canvas& canvas, const UiContext& ctx, const Tips& tips) const {
    const std::optional<TipLayout> layout = lay_out_tip(canvas, ctx, tips);
    if (!layout) return;
    const Box box = tip_box(ctx, layout->size, is_at_bottom_);
    const Vec2 top{centre_of(box).x, box.min.y + kTipInset.y};
    // Where neither place is free, the fight must stay visible through the panel.
    constexpr float kFaintOpacity = 0.25f;
    canvas.draw_nine_slice(
        "panel.gold", box,
        hides_something_ ? render::with_opacity({}, kFaintOpacity) : kTranslucent);
    draw_paragraph(canvas, layout->fact, top, aligned(kGoldText, Align::Centre));
    if (layout->action.empty()) return;
    draw_hints(canvas, ctx, layout->action, ctx.devices[tips.player()],
               top + Vec2{0.0f, layout->fact.size.y + kTipActionHeight / 2 - 1}, kTipTextWidth);
}

}  // namespace gg::ui
