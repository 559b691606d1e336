#include "ui/glyphs.hpp"

#include <cassert>

namespace gg::ui {
namespace {

constexpr std::array kPlayControls{
    Control{"move", "", "pad.ls"},           Control{"aim", "mouse.move", "pad.rs"},
    Control{"fire", "mouse.left", "pad.rt"}, Control{"shovel", "mouse.right", "pad.lt"},
    Control{"recall", "", "pad.r3"},         Control{"dodge", "", "pad.lb"},
    Control{"interact", "", "pad.a"},        Control{"reload", "", "pad.x"},
    Control{"potion", "", "pad.b"},          Control{"swap", "mouse.wheel", "pad.y"},
    Control{"powerup", "", "pad.rb"},        Control{"grenade", "", "pad.rb"},
    Control{"bag", "", "pad.back"},          Control{"walk", "", "pad.ls"},
};

constexpr std::array kMenuControls{
    Control{"pause", "", "pad.start"},       Control{"retry", "", "pad.a"},
    Control{"accept", "", "pad.a"},          Control{"place", "mouse.left", "pad.a"},
    Control{"choose_throw", "", "pad.dpad"},
};

constexpr float kCapPadding = 3.0f;
constexpr float kCapHeight = 11.0f;
constexpr float kGlyphGap = 3.0f;
constexpr float kHintGap = 9.0f;

// Empty where the control is a key.
std::string sprite_of(std::string_view name, Device device) {
    for (const std::span<const Control> controls :
         {play_controls(), std::span<const Control>(kMenuControls)}) {
        for (const Control& control : controls) {
            if (control.name == name)
                return std::string(device == Device::Gamepad ? control.gamepad : control.mouse);
        }
    }
    assert(false && "no such control");
    return {};
}

std::string cap_of(const Shown& shown, std::string_view control) {
    return shown.text(fmt::format("key.{}", control));
}

}  // namespace

std::span<const Control> play_controls() {
    return kPlayControls;
}

float glyph_width(const Canvas& canvas, const Shown& shown, std::string_view control,
                  Device device) {
    const std::string sprite = sprite_of(control, device);
    if (!sprite.empty()) return size_of(canvas.box_of({sprite}, {})).x;
    return canvas.width_of(cap_of(shown, control)) + 2 * kCapPadding;
}

float draw_glyph(const Canvas& canvas, const Shown& shown, std::string_view control, Device device,
                 Vec2 at) {
    const float width = glyph_width(canvas, shown, control, device);
    const std::string sprite = sprite_of(control, device);
    const Vec2 corner = view::snapped(at) - Vec2{0.0f, std::floor(kCapHeight / 2)};
    if (sprite.empty()) {
        canvas.draw_frame("key", {corner, corner + Vec2{width, kCapHeight}});
        canvas.write(cap_of(shown, control), corner + Vec2{kCapPadding, 2.0f},
                     {.color = view::kInk, .outlined = false});
    } else {
        canvas.draw_centred({sprite}, corner + Vec2{width, kCapHeight} / 2);
    }
    return width;
}

float hints_width(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                  Device device) {
    float width = -kHintGap;
    for (const Hint& hint : hints) {
        width += glyph_width(canvas, shown, hint.control, device) + kGlyphGap +
                 canvas.width_of(hint.words) + kHintGap;
    }
    return width;
}

void draw_hints(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints,
                Device device, Vec2 centre) {
    constexpr Vec2 kToCapitalsTop{0.0f, -3.0f};
    Vec2 at = view::snapped(centre - Vec2{hints_width(canvas, shown, hints, device) / 2, 0.0f});
    for (const Hint& hint : hints) {
        at.x += draw_glyph(canvas, shown, hint.control, device, at) + kGlyphGap;
        at.x += canvas.write(hint.words, at + kToCapitalsTop) + kHintGap;
    }
}

}  // namespace gg::ui
