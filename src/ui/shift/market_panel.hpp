#pragma once

#include <bitset>

#include "ui/shift/shift_screens.hpp"

// What the market screen shows, and where.
namespace gg::ui {

// One player's choices, which take effect when the screen closes.
struct MarketChoice {
    PlayerIndex player = 0;
    std::bitset<kGoodSlots> sells{};  // by slot
    float keep_share = 0.5f;          // of the gold, after those sales
};

std::int32_t gold_after_sales(const UiContext& ctx, const MarketChoice& choice);
std::int32_t gold_to_keep(const UiContext& ctx, const MarketChoice& choice);

enum class MarketRowKind { Good, Gold, Done };

struct MarketRow {
    MarketRowKind kind = MarketRowKind::Done;
    std::size_t slot = 0;  // a Good's place in Player::goods
    Box box{};
    Box control{};  // the Keep and Sell switch, the slider's track, or the button
};

// Returns a row for each good that can be sold, one for the gold if this stop banks, and Done.
std::vector<MarketRow> market_rows(const UiContext& ctx, PlayerIndex player);

void draw_market(const Canvas& canvas, const UiContext& ctx, const MarketChoice& choice,
                 std::span<const MarketRow> rows, std::size_t selected);

}  // namespace gg::ui
