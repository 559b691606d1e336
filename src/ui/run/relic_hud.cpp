#include "ui/run/relic_hud.hpp"

#include <algorithm>

#include "render/run_icons.hpp"
#include "sim/relics/relics.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Any player can spend a key that another carries, so the party's keys are shown together.
std::vector<Stack> party_keys(const UiContext& ctx) {
    std::vector<Stack> keys;
    for (const Player& player : ctx.scene().players) {
        for (const Stack& slot : player.bag) {
            if (slot.count == 0 || !ctx.rules().items[slot.item].is_key) continue;
            const auto same = std::find_if(keys.begin(), keys.end(),
                                           [&](const Stack& key) { return key.item == slot.item; });
            if (same == keys.end()) {
                keys.push_back(slot);
            } else {
                same->count += slot.count;
            }
        }
    }
    return keys;
}

Box relic_box(const UiContext& ctx, std::size_t index) {
    constexpr std::size_t kPerRow = 7;
    constexpr float kPitch = 17.0f;
    const std::size_t row = index / kPerRow;
    const Vec2 cell{static_cast<float>(index % kPerRow), static_cast<float>(row)};
    const Vec2 corner = Vec2{5.0f, ctx.has_one_local_player() ? 34.0f : 5.0f} + cell * kPitch;
    return {corner, corner + Vec2{kPitch + 1, kPitch + 1}};
}

// A family's colour lines the foot of its tiles, and their whole rim once it has its bonus.
void draw_relic_tile(const Canvas& canvas, const UiContext& ctx, ItemId item, const Box& tile) {
    const std::optional<Id<RelicFamily>> family = ctx.rules().items[item].family;
    const Color color = family ? ctx.rules().families[*family].color : render::kSlate;
    const bool has_bonus = family && has_family_bonus(ctx.scene(), ctx.rules(), *family);
    draw_icon_tile(canvas, tile, has_bonus ? color : render::kSlate);
    canvas.fill({{tile.min.x + 2, tile.max.y - 2}, tile.max - Vec2{2.0f, 1.0f}}, color);
}

// The icon hops when its relic triggers.
void draw_relic_icon(const Canvas& canvas, const UiContext& ctx, const Relic& relic,
                     const Box& tile) {
    constexpr std::int32_t kHopTicks = 8;
    const auto& acted_at = ctx.render_state.vfx.relics_acted_at;
    const auto acted = acted_at.find(relic.item);
    const bool hops = acted != acted_at.end() && ctx.scene().tick - acted->second < kHopTicks;
    canvas.draw_centred(ctx.icon_of(relic.item), centre_of(tile) - Vec2{0.0f, hops ? 2.0f : 0.0f});
    if (relic.rank > 1) canvas.draw_centred({"mark.rank"}, tile.max - Vec2{4.0f, 5.0f});
    if (ctx.rules().items[relic.item].cursed)
        canvas.draw_centred({"mark.cursed"}, tile.min + Vec2{4.0f, 4.0f});
}

}  // namespace

std::vector<const Relic*> relics_by_family(const UiContext& ctx) {
    std::vector<const Relic*> relics;
    for (const Relic& relic : ctx.scene().relics) relics.push_back(&relic);
    const auto rank_of = [&](const Relic* relic) {
        const std::optional<Id<RelicFamily>> family = ctx.rules().items[relic->item].family;
        return std::pair{!family, family ? family->index : 0};
    };
    std::stable_sort(relics.begin(), relics.end(),
                     [&](const Relic* a, const Relic* b) { return rank_of(a) < rank_of(b); });
    return relics;
}

std::optional<Box> relic_hud_area(const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    const std::size_t tiles = scene.relics.size() + scene.curses.size() + party_keys(ctx).size();
    if (tiles == 0) return std::nullopt;
    Box area = relic_box(ctx, 0);
    for (std::size_t index = 1; index < tiles; ++index)
        area = combined(area, relic_box(ctx, index));
    return area;
}

void draw_relic_hud(const Canvas& canvas, const UiContext& ctx) {
    const std::optional<Box> area = relic_hud_area(ctx);
    if (!area) return;
    const Canvas::Fade fade = fade_over_action(canvas, ctx, *area);
    const std::vector<const Relic*> relics = relics_by_family(ctx);
    for (std::size_t index = 0; index < relics.size(); ++index)
        draw_relic_tile(canvas, ctx, relics[index]->item, relic_box(ctx, index));
    std::size_t index = 0;
    for (const Relic* relic : relics) draw_relic_icon(canvas, ctx, *relic, relic_box(ctx, index++));

    for (const ActiveCurse& active : ctx.scene().curses) {
        const Box tile = relic_box(ctx, index++);
        draw_icon_tile(canvas, tile, render::kViolet);
        canvas.draw_centred(render::curse_icon(ctx.rules(), active.curse), centre_of(tile));
    }
    for (const Stack& key : party_keys(ctx)) {
        const Box tile = relic_box(ctx, index++);
        draw_icon_tile(canvas, tile, render::kAmber);
        // A key that is too long for its tile gives way to a plain one.
        const render::Pose icon = ctx.icon_of(key.item);
        const bool fits = size_of(canvas.sprite_bounds(icon, {})).x <= size_of(tile).x - 2;
        canvas.draw_centred(fits ? icon : render::Pose{"objective.key"}, centre_of(tile));
        if (key.count > 1)
            canvas.draw_text(std::to_string(key.count), tile.max - Vec2{2.0f, 7.0f},
                             {.color = render::kWhite, .align = Align::Right});
    }
}

}  // namespace gg::ui
