#pragma once

#include "ui/screens.hpp"

// What fills `box`, beside the rows that set a game up.
namespace gg::ui {

// The gravediggers who will play, under the moon, and for a night shift what they have banked.
void draw_crew(const Canvas& canvas, const Shown& shown, const GameOrder& order, const Box& box);
void draw_best_scores(const Canvas& canvas, const Shown& shown, const std::string& difficulty,
                      const Box& box);

}  // namespace gg::ui
