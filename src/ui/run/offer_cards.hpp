#pragma once

#include "sim/players/interaction.hpp"
#include "ui/ui_context.hpp"

namespace gg::ui {

// Draws the card of a job, a sealed tomb or a relic on a stall, and returns its box. Returns
// nothing for a target that needs only a prompt. In a fight only a tomb has a card. A card
// that is part of a comparison is left to draw_offer_comparison.
std::optional<Box> draw_offer_card(const Canvas& canvas, const UiContext& ctx, const Player& player,
                                   const Interactable& target, bool is_in_fight);

// Draws a row's free relics or jobs side by side while a lone player stands at one. It covers the
// HUD, so it is drawn after that.
void draw_offer_comparison(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
