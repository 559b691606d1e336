#pragma once

#include <functional>
#include <span>

#include "ui/ui_context.hpp"

// Icons for the key, mouse button or gamepad button of each control. They follow the bindings, the
// keyboard layout and the kind of gamepad.
namespace gg::ui {

// Either a sprite or, if `sprite` is empty, a keycap labelled `cap`.
struct InputGlyph {
    std::string sprite{};
    std::string cap{};
};

// Gamepad buttons are drawn in the style of the most recently used gamepad.
InputGlyph glyph_of(const Canvas& canvas, const UiContext& ctx, settings::Binding binding);
// `control` is one of kControlNames, an action name, or a menu control: accept, back, retry, place,
// choose_throw, vertical, horizontal, page, erase or knobs. Anything else is drawn as unbound.
InputGlyph glyph_of(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                    DeviceKind device);

float glyph_width(const Canvas& canvas, const InputGlyph& glyph, FontFace face);
// Draws the glyph with the middle of its left edge at `at`, and returns its width.
float draw_glyph(const Canvas& canvas, const InputGlyph& glyph, FontFace face, Vec2 at);

// These overloads look up a control's glyph, and use the small face that fits the hotbar.
float glyph_width(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                  DeviceKind device);
float draw_glyph(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                 DeviceKind device, Vec2 at);

// Returns the distinct kinds of the connected devices that satisfy `predicate`. If none is a
// gamepad, the most recently used kind of gamepad is added, since one could still be plugged in.
std::vector<DeviceKind> device_kinds(const UiContext& ctx,
                                     const std::function<bool(const ConnectedDevice&)>& predicate);
// Draws the accept button of each kind of device, side by side.
void draw_accept_glyphs(const Canvas& canvas, const UiContext& ctx,
                        std::span<const DeviceKind> kinds, Vec2 centre);

struct Hint {
    std::string_view control;
    std::string text;
};
// Draws a row of glyphs, each followed by its text, centred on `centre`. The larger text option
// applies only if the row still fits in `max_width`.
void draw_hints(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                DeviceKind device, Vec2 centre, float max_width = render::kFrameSize.x);
float hints_width(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                  DeviceKind device);

}  // namespace gg::ui
