#pragma once

#include "ui/shown.hpp"

// What the things in a level say to a player. Each adds the box that it covers to `taken`.
namespace gg::ui {

// For the thing that she aims at. Returns whether there is one.
bool draw_prompt(const Canvas& canvas, const Shown& shown, const Player& player,
                 std::vector<Box>& taken);
// Its words, if someone is near it and not in a fight.
void draw_sign(const Canvas& canvas, const Shown& shown, const Sign& sign, std::vector<Box>& taken);
// A key and a word or two, where the key is wanted. It stays up in a fight, when it matters most.
void draw_lesson(const Canvas& canvas, const Shown& shown, const Sign& sign,
                 std::vector<Box>& taken);
void draw_prices(const Canvas& canvas, const Shown& shown, std::vector<Box>& taken);

}  // namespace gg::ui
