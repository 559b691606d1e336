#pragma once

#include "ui/screen.hpp"

// The screens between the nights of a shift.
namespace gg::ui {

// A screen that opens during play ignores input for this long, because the player is still walking,
// dodging and shooting.
inline constexpr float kInputGuardSeconds = 0.35f;

// Returns the gold that the player would leave with. It includes the pile.
inline std::int32_t gold_in_hand(const Player& player) {
    return player.coins + player.pile.gold;
}

struct MarketVisit {
    PlayerIndex player = 0;
    bool has_chosen = false;  // the slider starts at the player's last choice, and not at half
    bool came_to_sell = false;
};

// Lets each player in turn sell grave goods, and choose how much gold to keep. `visits` must not be
// empty.
std::shared_ptr<Screen> market_screen(std::vector<MarketVisit> visits, const UiContext& ctx);
// Shows the accounts of the level that has just been won.
std::shared_ptr<Screen> receipt_screen(const UiContext& ctx);

}  // namespace gg::ui
