#pragma once

#include "ui/ui_context.hpp"

// Interaction prompts, signs and prices. Each function adds the box that it covers to `occupied`.
namespace gg::ui {

// Draws the prompt for the object that the player aims at. Returns false if there is none.
bool draw_prompt(const Canvas& canvas, const UiContext& ctx, const Player& player,
                 std::vector<Box>& occupied);
// Draws the sign's text if a player is near it and not in a fight.
void draw_sign(const Canvas& canvas, const UiContext& ctx, const Sign& sign,
               std::vector<Box>& occupied);
// Draws a control's glyph and a short text where that control is needed. Unlike a sign, it stays
// visible during a fight, when it matters most. It makes way only for the HUD, the player and
// `other_hints`, to which it adds its box.
void draw_tutorial_hint(const Canvas& canvas, const UiContext& ctx, const Sign& sign,
                        std::vector<Box>& other_hints);
// Draws the gold on each gold plate, the key that a door has just taken, how to ring a
// bank-shot switch, and why an exit is shut.
void draw_wiring_labels(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied);
void draw_prices(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied);
// Tells a player who nears the way out that a free relic or a job is still on offer.
void draw_exit_reminder(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied);

}  // namespace gg::ui
