#include "ui/shift/next_unlock.hpp"

#include "sim/object_info.hpp"
#include "sim/runs/unlocks.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

const Unlock* cheapest_unlock(const Savings& savings, const Rules& rules) {
    const std::optional<Id<Unlock>> instalment = next_instalment(savings, rules);
    const Unlock* cheapest = nullptr;
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (is_bought(savings, rules, id) || (rules.unlocks[id].is_instalment && id != instalment))
            continue;
        if (!cheapest || rules.unlocks[id].price < cheapest->price) cheapest = &rules.unlocks[id];
    }
    return cheapest;
}

}  // namespace

void draw_next_unlock(const Canvas& canvas, const UiContext& ctx, const Box& box,
                      std::int64_t deposit) {
    const Savings& savings = ctx.scene().savings;
    const Unlock* const unlock = cheapest_unlock(savings, ctx.rules());
    if (!unlock) {
        draw_text_block(canvas, ctx, ctx.text("next_unlock.none"), box,
                        aligned(kMutedText, Align::Centre));
        return;
    }
    const float side = size_of(box).y;
    const Box tile{box.min, box.min + Vec2{side, side}};
    draw_icon_tile(canvas, tile);
    canvas.draw_centred(ctx.icon_of(unlock->item), centre_of(tile));

    const Box top{{tile.max.x + 5, box.min.y}, {box.max.x, centre_of(box).y}};
    const Box bottom = translated(top, {0.0f, side / 2});
    const float split = std::floor(std::lerp(bottom.min.x, bottom.max.x, 0.4f));
    const std::int64_t missing = unlock->price - savings.bank - deposit;
    const std::string name = stack_label({unlock->item, unlock->count}, ctx.rules());
    draw_text_line(canvas, ctx,
                   ctx.text(unlock->is_instalment ? "next_unlock.instalment" : "next_unlock.name",
                            {{"name", name}}),
                   top, TextRole::Body, kPlainText);
    draw_ghost_bar(canvas, {bottom.min + Vec2{0.0f, 2.0f}, {split, bottom.max.y - 3}},
                   fraction(savings.bank, unlock->price),
                   fraction(savings.bank + deposit, unlock->price), render::kSpectre);
    draw_text_line(
        canvas, ctx,
        ctx.text_with_count(missing > 0 ? "next_unlock.short" : "next_unlock.ready", missing),
        {{split + 4, bottom.min.y}, bottom.max}, TextRole::Body,
        missing > 0 ? kMutedText : kGoldText);
}

}  // namespace gg::ui
