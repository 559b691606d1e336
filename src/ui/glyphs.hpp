#pragma once

#include <span>

#include "ui/shown.hpp"

// The key, mouse button or gamepad button for each thing a player can do, as a small picture.
namespace gg::ui {

struct Control {
    std::string_view name;     // its words are control.NAME, and its key's cap is key.NAME
    std::string_view mouse;    // a sprite, where it is on the mouse and not on a key
    std::string_view gamepad;  // a sprite
};

// Those of play, in the order that lists show them.
std::span<const Control> play_controls();

// `control` is the name of one of those, or of a menu's.
float glyph_width(const Canvas& canvas, const Shown& shown, std::string_view control,
                  Device device);
// `at` is the middle of its left edge. Returns its width.
float draw_glyph(const Canvas& canvas, const Shown& shown, std::string_view control, Device device,
                 Vec2 at);

struct Hint {
    std::string_view control;
    std::string words;
};
// A row of glyphs, each followed by its words, centred on `centre`.
void draw_hints(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                Device device, Vec2 centre);
float hints_width(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                  Device device);

}  // namespace gg::ui
