#include "ui/hud/goods_hud.hpp"

#include "sim/loot/goods.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kGoodTileSize{23.0f, 27.0f};        // wide enough for a price of five digits
constexpr float kGoodPitch = kGoodTileSize.x - 1;  // neighbours share an outline

Box goods_row(std::size_t tiles, Vec2 corner) {
    return {corner - Vec2{kGoodPitch * static_cast<float>(tiles) + 1, kGoodTileSize.y}, corner};
}

void draw_good_tile(const Canvas& canvas, const UiContext& ctx, const ShownGood& good,
                    const Box& tile) {
    const float middle = centre_of(tile).x;
    draw_icon_tile(canvas, tile, good.is_thrown ? render::kSlateDark : render::kAmber);
    render::Pose icon = ctx.icon_of(good.item);
    if (good.is_thrown) icon.tint = render::with_opacity(icon.tint, 0.35f);
    canvas.draw_centred(icon, {middle, tile.min.y + 10});
    canvas.draw_text(std::to_string(good.price), {middle, tile.max.y - 9},
                     {.color = render::kGold, .align = Align::Centre});
}

}  // namespace

std::vector<ShownGood> shown_goods(const UiContext& ctx, const Player& player) {
    // A purchase or a script can give a player more while others lie thrown. A card fits one extra.
    constexpr std::size_t kMaxTiles = kGoodSlots + 1;
    std::vector<ShownGood> goods;
    for (const Stack& slot : player.goods) {
        if (slot.count > 0) goods.push_back({slot.item, good_price(slot, ctx.rules())});
    }
    for_each_loose_good(ctx.scene(), ctx.rules(), [&](const Loot& loot) {
        if (loot.thrown_by == player.index && goods.size() < kMaxTiles)
            goods.push_back({loot.stack.item, good_price(loot.stack, ctx.rules()),
                             loot.motion != LootMotion::Gathered});
    });
    std::stable_sort(goods.begin(), goods.end(), [](const ShownGood& a, const ShownGood& b) {
        return a.item.index < b.item.index;
    });
    return goods;
}

std::optional<Box> goods_area(const UiContext& ctx, const Player& player, Vec2 corner) {
    const std::vector<ShownGood> goods = shown_goods(ctx, player);
    if (goods.empty()) return std::nullopt;
    return goods_row(goods.size(), corner);
}

void draw_goods(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    const std::vector<ShownGood> goods = shown_goods(ctx, player);
    const Box row = goods_row(goods.size(), corner);
    const Canvas::Fade fade = fade_over_action(canvas, ctx, row);
    Vec2 at = row.min;
    for (const ShownGood& good : goods) {
        draw_good_tile(canvas, ctx, good, {at, at + kGoodTileSize});
        at.x += kGoodPitch;
    }
}

void draw_good_arrows(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows) {
    // Once the way out is open, a good can be left behind. Only a night shift would sell it.
    const bool warns = has_way_out(ctx.scene()) && ctx.game.mode != Mode::Campaign;
    for_each_loose_good(ctx.scene(), ctx.rules(), [&](const Loot& loot) {
        if (!loot.thrown_by || loot.motion != LootMotion::Resting ||
            is_in_plain_view(ctx, loot.position))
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
