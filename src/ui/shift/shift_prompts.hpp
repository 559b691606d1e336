#pragma once

#include "ui/ledger/debt_views.hpp"
#include "ui/shift/shift_screens.hpp"

namespace gg::ui {

// Decides when the bill, the market screen, the receipt and the debt's ending open. None opens for
// a bot.
class ShiftPrompts {
public:
    Requests after_tick(const Events& events, const UiContext& ctx);
    void handle(const UiEvent& event);
    // Draws what shows in the lodge while the game runs: the bill, or else the fence's remark.
    void draw(const Canvas& canvas, const UiContext& ctx) const;

private:
    MarketVisit begin_visit(const Scene& scene, const Player& player);
    bool must_ask(const Scene& scene, const Player& player) const;

    BillOverlay bill_;
    std::vector<MarketVisit> delayed_visits_;  // these begin once the piles have been picked up
    std::int32_t stop_ = 0;                    // the stop that the next member is about
    // For each player who has been asked here, what the party had spent by then.
    std::array<std::optional<std::int64_t>, kMaxPlayers> spent_when_asked_{};
};

}  // namespace gg::ui
