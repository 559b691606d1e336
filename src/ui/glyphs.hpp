#pragma once

#include <functional>
#include <span>

#include "ui/shown.hpp"

// The key, mouse button or gamepad button for each thing a player can do, as a small picture.
// They follow the bindings, the keyboard's layout and the gamepad's make.
namespace gg::ui {

// A sprite, or else a key's cap with words on it.
struct Glyph {
    std::string sprite{};
    std::string cap{};
};

// A gamepad's button is drawn as on the gamepad that was last used.
Glyph glyph_of(const Canvas& canvas, const Shown& shown, settings::Binding binding);
// `control` is one of kControlNames, the name of an action, or one of a menu's: accept, back,
// retry, place, choose_throw, vertical, horizontal, page, erase, knobs. Any other draws as unbound.
Glyph glyph_of(const Canvas& canvas, const Shown& shown, std::string_view control, Device device);

float glyph_width(const Canvas& canvas, const Glyph& glyph, Face face);
// `at` is the middle of its left edge. Returns its width.
float draw_glyph(const Canvas& canvas, const Glyph& glyph, Face face, Vec2 at);

// The same for a control, in the small face that fits a hotbar.
float glyph_width(const Canvas& canvas, const Shown& shown, std::string_view control,
                  Device device);
float draw_glyph(const Canvas& canvas, const Shown& shown, std::string_view control, Device device,
                 Vec2 at);

// The makes of those connected devices that `counts`, each once. If none is a gamepad, the make
// last used stands for one that could yet be plugged in.
std::vector<Device> makes_of(const Shown& shown,
                             const std::function<bool(const ConnectedDevice&)>& counts);
// The button that chooses on each, side by side.
void draw_accept_glyphs(const Canvas& canvas, const Shown& shown, std::span<const Device> makes,
                        Vec2 centre);

struct Hint {
    std::string_view control;
    std::string words;
};
// A row of glyphs, each followed by its words, centred on `centre`. Larger text enlarges it, if
// it then fits `room`.
void draw_hints(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                Device device, Vec2 centre, float room = view::kFrameSize.x);
float hints_width(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                  Device device);

}  // namespace gg::ui
