#pragma once

#include "ui/ui_context.hpp"

// The grave goods that each player carries or has thrown, and their prices.
namespace gg::ui {

struct ShownGood {
    ItemId item{};
    std::int32_t price = 0;
    bool is_thrown = false;
};

// The goods are in the order of their items, because they return to any free slot, and their icons
// would otherwise change places after each volley.
std::vector<ShownGood> shown_goods(const UiContext& ctx, const Player& player);

// These two take the bottom right corner of the row. It is hidden until the player has a good.
std::optional<Box> goods_area(const UiContext& ctx, const Player& player, Vec2 corner);
void draw_goods(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner);

// Draws an arrow to each thrown good that lies out of view. They avoid the other `arrows`, and add
// their own boxes to those.
void draw_good_arrows(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& arrows);

}  // namespace gg::ui
