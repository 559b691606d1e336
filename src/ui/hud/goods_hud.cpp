#include "ui/hud/goods_hud.hpp"

#include "sim/loot/goods.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kGoodTileSide = 20.0f;
constexpr float kGoodPitch = kGoodTileSide - 1;  // neighbours share an outline

// A player may pick up more goods while others lie thrown, and a card has room for one extra.
std::size_t good_tile_count(const std::vector<ShownGood>& goods) {
    return std::clamp(goods.size(), kGoodSlots, kGoodSlots + 1);
}

Box goods_row(std::size_t tiles, Vec2 corner) {
    return {corner - Vec2{kGoodPitch * static_cast<float>(tiles) + 1, kGoodTileSide}, corner};
}

}  // namespace

std::vector<ShownGood> shown_goods(const UiContext& ctx, const Player& player) {
    std::vector<ShownGood> goods;
    for (const Stack& slot : player.goods) {
        if (slot.count > 0) goods.push_back({slot.item});
    }
    for_each_loose_good(ctx.scene(), ctx.rules(), [&](const Loot& loot) {
        if (loot.thrown_by == player.index)
            goods.push_back({loot.stack.item, loot.motion != LootMotion::Gathered});
    });
    goods.resize(std::min(goods.size(), good_tile_count(goods)));
    std::stable_sort(goods.begin(), goods.end(), [](const ShownGood& a, const ShownGood& b) {
        return a.item.index < b.item.index;
    });
    return goods;
}

std::optional<Box> goods_area(const UiContext& ctx, const Player& player, Vec2 corner) {
    const std::vector<ShownGood> goods = shown_goods(ctx, player);
    if (goods.empty()) return std::nullopt;
    return goods_row(good_tile_count(goods), corner);
}

void draw_goods(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    const std::vector<ShownGood> goods = shown_goods(ctx, player);
    if (goods.empty()) return;
    const std::size_t tiles = good_tile_count(goods);
    Vec2 at = goods_row(tiles, corner).min;
    for (std::size_t index = 0; index < tiles; ++index, at.x += kGoodPitch) {
        const Box tile{at, at + Vec2{kGoodTileSide, kGoodTileSide}};
        const bool is_held = index < goods.size() && !goods[index].is_thrown;
        draw_icon_tile(canvas, tile, is_held ? render::kAmber : render::kSlateDark);
        if (index >= goods.size()) continue;
        render::Pose icon = ctx.icon_of(goods[index].item);
        if (!is_held) icon.tint = render::with_opacity(icon.tint, 0.35f);
        canvas.draw_centred(icon, centre_of(tile));
    }
}

void draw_good_arrows(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows) {
    const Box view = ctx.render_state.visible_area();
    // Once the gate is open, a good can be lost for good.
    const bool warns = ctx.scene().gate_opened_at.has_value();
    for_each_loose_good(ctx.scene(), ctx.rules(), [&](const Loot& loot) {
        if (!loot.thrown_by || loot.motion != LootMotion::Resting || contains(view, loot.position))
            return;
        const ArrowPlacement arrow = place_edge_arrow(ctx, loot.position, arrows);
        const Vec2 badge = draw_arrow(canvas, ctx, arrow, warns ? render::kRed : render::kAmber);
        canvas.draw_centred(ctx.icon_of(loot.stack), badge);
        arrows.push_back(arrow_area(arrow));
        if (!warns) return;
        const float hop = 2.0f * std::abs(std::sin(ctx.render_state.time_ms() / 160.0f));
        canvas.draw_text("!", badge + Vec2{-9.0f, -11.0f - hop},
                         {.color = render::kWhite, .face = FontFace::Bold});
    });
}

}  // namespace gg::ui
