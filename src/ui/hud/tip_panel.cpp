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
    Box box;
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
            return {{"shovel", text()}};
        case Tip::Spill:
        case Tip::Worth:
        case Tip::Recall:
        case Tip::LeftBehind:
            return {{"recall", text()}};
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
    constexpr float kTop = 28.0f;  // below the banner, so that the panel does not jump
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
    size += kTipInset * 2 - Vec2{0.0f, 2.0f};
    const Vec2 corner = render::snapped({kFrameCentre.x - size.x / 2, kTop});
    layout.box = moved_clear_of({corner, corner + size}, hud_areas(ctx));
    return layout;
}

}  // namespace

std::optional<Box> tip_area(const Canvas& canvas, const UiContext& ctx, const Tips& tips) {
    const std::optional<TipLayout> layout = lay_out_tip(canvas, ctx, tips);
    return layout ? std::optional(layout->box) : std::nullopt;
}

void draw_tip(const Canvas& canvas, const UiContext& ctx, const Tips& tips) {
    const std::optional<TipLayout> layout = lay_out_tip(canvas, ctx, tips);
    if (!layout) return;
    const Vec2 top{centre_of(layout->box).x, layout->box.min.y + kTipInset.y};
    // A fight must stay visible through the panel.
    constexpr float kFaintOpacity = 0.35f;
    const bool hides_someone = overlaps_any(layout->box, boxes_to_keep_clear(ctx));
    canvas.draw_nine_slice("panel.gold", layout->box,
                           hides_someone ? render::with_opacity({}, kFaintOpacity) : kTranslucent);
    draw_paragraph(canvas, layout->fact, top, aligned(kGoldText, Align::Centre));
    if (layout->action.empty()) return;
    draw_hints(canvas, ctx, layout->action, ctx.devices[tips.player()],
               top + Vec2{0.0f, layout->fact.size.y + kTipActionHeight / 2 - 1}, kTipTextWidth);
}

}  // namespace gg::ui
