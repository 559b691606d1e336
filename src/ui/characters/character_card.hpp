#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Fills `box` with the character in action, its name, its numbers and its description. A locked one
// shows its shape and what unlocks it.
void draw_character_card(const Canvas& canvas, const UiContext& ctx, const Character& character,
                         PlayerIndex player, const Box& box);

}  // namespace gg::ui
