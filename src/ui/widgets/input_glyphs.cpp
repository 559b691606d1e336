#include "ui/widgets/input_glyphs.hpp"

#include <set>

#include "core/text.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

using settings::Binding;

// A control that cannot be rebound.
struct FixedControl {
    std::string_view name;
    std::string_view cap_id;
    std::string_view pad_sprite;
};
constexpr std::array kFixedControls{
    FixedControl{"accept", "cap.return", "pad.a"},
    FixedControl{"back", "cap.escape", "pad.b"},
    FixedControl{"erase", "cap.backspace", "pad.x"},
    FixedControl{"vertical", "cap.vertical", "pad.dpad.up"},
    FixedControl{"horizontal", "cap.horizontal", "pad.dpad.right"},
    FixedControl{"knobs", "cap.knobs", "pad.dpad"},
    FixedControl{"page", "cap.pagedown", "pad.rb"},
};

// The sprite for each mouse and gamepad binding, by binding name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 22> kBindingSprites{{
    {"mouse left", "mouse.left"},
    {"mouse right", "mouse.right"},
    {"mouse middle", "mouse.middle"},
    {"mouse back", "mouse.side"},
    {"mouse forward", "mouse.side"},
    {"mouse wheel", "mouse.wheel"},
    {"a", "pad.a"},
    {"b", "pad.b"},
    {"x", "pad.x"},
    {"y", "pad.y"},
    {"back", "pad.back"},
    {"start", "pad.start"},
    {"leftstick", "pad.l3"},
    {"rightstick", "pad.r3"},
    {"leftshoulder", "pad.lb"},
    {"rightshoulder", "pad.rb"},
    {"lefttrigger", "pad.lt"},
    {"righttrigger", "pad.rt"},
    {"dpup", "pad.dpad.up"},
    {"dpdown", "pad.dpad.down"},
    {"dpleft", "pad.dpad.left"},
    {"dpright", "pad.dpad.right"},
}};

constexpr float kCapPadding = 3.0f;
constexpr float kGlyphGap = 3.0f;
constexpr float kHintGap = 9.0f;

// Returns the part of a sprite or string id that names the brand, as in pad.nintendo.a and
// cap.nintendo.guide.
std::string_view brand_infix(DeviceKind device) {
    if (device == DeviceKind::PlayStation) return "playstation.";
    return device == DeviceKind::Nintendo ? "nintendo." : "";
}

// Falls back on the generic sprite for parts that all gamepads share, such as the d-pad.
InputGlyph sprite_glyph(const Canvas& canvas, std::string_view sprite, DeviceKind device) {
    constexpr std::string_view kPad = "pad.";
    std::string branded(sprite);
    if (sprite.starts_with(kPad)) branded.insert(kPad.size(), brand_infix(device));
    return {canvas.sprites().find(branded) ? branded : std::string(sprite)};
}

InputGlyph binding_glyph(const Canvas& canvas, const UiContext& ctx, Binding binding,
                         DeviceKind device) {
    const std::string name = name_of(binding);
    if (binding.kind == Binding::Key) {
        const std::optional<char32_t> character = settings::key_character(binding);
        if (character && canvas.font(FontFace::Small).glyphs.contains(*character)) {
            InputGlyph glyph;
            append_utf8(glyph.cap, *character);
            return glyph;
        }
    } else {
        for (const auto& [binding_name, sprite] : kBindingSprites) {
            if (binding_name == name) return sprite_glyph(canvas, sprite, device);
        }
    }
    std::string id = trim_lower(name);
    std::replace(id.begin(), id.end(), ' ', '_');
    return {.cap = ctx.text_or(fmt::format("cap.{}{}", brand_infix(device), id),
                               ctx.text_or("cap." + id, name))};
}

Binding binding_for(const UiContext& ctx, settings::InputAction action, DeviceKind device) {
    const settings::Slots& slots = ctx.settings->bindings[action];
    if (device != DeviceKind::Keyboard) return slots[settings::OnGamepad];
    const bool has_first = slots[settings::FirstKey].kind != Binding::None;
    return slots[has_first ? settings::FirstKey : settings::SecondKey];
}

InputGlyph stick_glyph(const UiContext& ctx, bool for_movement) {
    return {for_movement != ctx.settings->swap_sticks ? "pad.ls" : "pad.rs"};
}

// Four single-letter keys are combined into one keycap, such as WASD or ZQSD.
InputGlyph movement_glyph(const Canvas& canvas, const UiContext& ctx) {
    using settings::InputAction;
    std::string letters;
    for (const InputAction action :
         {InputAction::Up, InputAction::Left, InputAction::Down, InputAction::Right})
        letters += glyph_of(canvas, ctx, binding_for(ctx, action, DeviceKind::Keyboard)).cap;
    if (decode_utf8(letters).size() == 4) return {.cap = letters};

    const bool arrows = name_of(binding_for(ctx, InputAction::Up, DeviceKind::Keyboard)) == "Up";
    return {.cap = ctx.text(arrows ? "cap.arrows" : "cap.keys")};
}

InputGlyph action_glyph(const Canvas& canvas, const UiContext& ctx, settings::InputAction action,
                        DeviceKind device) {
    using settings::InputAction;
    Binding binding = binding_for(ctx, action, device);
    if (binding.kind == Binding::None &&
        (action == InputAction::Powerup || action == InputAction::Grenade))
        binding = binding_for(ctx, InputAction::Throw, device);
    if (binding.kind == Binding::None && action == InputAction::Walk &&
        device != DeviceKind::Keyboard)
        return stick_glyph(ctx, true);
    return binding_glyph(canvas, ctx, binding, device);
}

// Returns the glyph of a control that does not map to a single action's binding.
std::optional<InputGlyph> special_pad_glyph(const Canvas& canvas, const UiContext& ctx,
                                            std::string_view control, DeviceKind device) {
    if (control == "move" || control == "aim") return stick_glyph(ctx, control == "move");
    if (control == "place" || control == "retry") return sprite_glyph(canvas, "pad.a", device);
    return std::nullopt;
}

std::optional<InputGlyph> special_key_glyph(const Canvas& canvas, const UiContext& ctx,
                                            std::string_view control) {
    const bool pointer_aims = ctx.settings->pointer_aims;
    if (control == "aim" && pointer_aims) return InputGlyph{"mouse.move"};
    if (control == "move" || control == "aim") return movement_glyph(canvas, ctx);
    if (control == "place" && ctx.pointer && pointer_aims) return InputGlyph{"mouse.left"};
    if (control == "place") return InputGlyph{.cap = ctx.text("cap.return")};
    if (control == "retry") return glyph_of(canvas, ctx, settings::retry_key());
    if (control == "pause") return InputGlyph{.cap = ctx.text("cap.escape")};
    return std::nullopt;
}

// Returns the glyph of the button that switches to the throwable that is not selected.
InputGlyph choose_throw_glyph(const Canvas& canvas, const UiContext& ctx, DeviceKind device) {
    const InputGlyph first =
        action_glyph(canvas, ctx, settings::InputAction::ChoosePowerup, device);
    const InputGlyph second =
        action_glyph(canvas, ctx, settings::InputAction::ChooseGrenade, device);
    constexpr std::string_view kDpad = "pad.dpad";
    if (first.sprite.starts_with(kDpad) && second.sprite.starts_with(kDpad))
        return {std::string(kDpad)};
    return ctx.pad_throws_grenades[0] ? first : second;
}

// Returns the control's glyph, with a long key name shortened to fit a hotbar slot.
InputGlyph slot_glyph(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                      DeviceKind device) {
    constexpr float kMaxCapWidth = 23.0f;
    InputGlyph glyph = glyph_of(canvas, ctx, control, device);
    // "Keypad 5" and "R Shift" are told apart by their last word.
    if (canvas.text_width(glyph.cap) > kMaxCapWidth) glyph.cap.erase(0, glyph.cap.rfind(' ') + 1);
    if (control != "move" && !glyph.cap.empty())
        glyph.cap =
            canvas.font(FontFace::Small).wrap(glyph.cap, render::pixel(kMaxCapWidth)).front();
    return glyph;
}

float hint_row_width(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                     DeviceKind device, FontFace face) {
    float width = -kHintGap;
    for (const Hint& hint : hints) {
        width += glyph_width(canvas, glyph_of(canvas, ctx, hint.control, device), face) +
                 kGlyphGap + canvas.text_width(hint.text, face) + kHintGap;
    }
    return width;
}

FontFace hint_row_face(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                       DeviceKind device, float max_width) {
    constexpr float kMargins = 20.0f;
    const FontFace face = body_face(ctx);
    return hint_row_width(canvas, ctx, hints, device, face) + kMargins <= max_width
               ? face
               : FontFace::Small;
}

}  // namespace

InputGlyph glyph_of(const Canvas& canvas, const UiContext& ctx, Binding binding) {
    return binding_glyph(canvas, ctx, binding,
                         binding.is_on_gamepad() ? ctx.last_pad : DeviceKind::Keyboard);
}

InputGlyph glyph_of(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                    DeviceKind device) {
    const bool on_pad = device != DeviceKind::Keyboard;
    for (const FixedControl& fixed : kFixedControls) {
        if (fixed.name != control) continue;
        return on_pad ? sprite_glyph(canvas, fixed.pad_sprite, device)
                      : InputGlyph{.cap = ctx.text(fixed.cap_id)};
    }
    const std::optional<InputGlyph> special = on_pad
                                                  ? special_pad_glyph(canvas, ctx, control, device)
                                                  : special_key_glyph(canvas, ctx, control);
    if (special) return *special;
    if (control == "choose_throw") return choose_throw_glyph(canvas, ctx, device);

    for (const settings::InputAction action : settings::all_actions()) {
        if (name_in(settings::kActionNames, action) == control)
            return action_glyph(canvas, ctx, action, device);
    }
    return glyph_of(canvas, ctx, Binding{});
}

float glyph_width(const Canvas& canvas, const InputGlyph& glyph, FontFace face) {
    if (!glyph.sprite.empty()) return size_of(canvas.sprite_bounds({glyph.sprite}, {})).x;
    return canvas.text_width(glyph.cap, face) + 2 * kCapPadding;
}

float draw_glyph(const Canvas& canvas, const InputGlyph& glyph, FontFace face, Vec2 at) {
    const Vec2 size{glyph_width(canvas, glyph, face), cap_height(canvas, face) + 2 * kCapPadding};
    const Vec2 corner = render::snapped(at) - Vec2{0.0f, std::floor(size.y / 2)};
    if (glyph.sprite.empty()) {
        canvas.draw_nine_slice("key", {corner, corner + size});
        canvas.draw_text(glyph.cap, corner + Vec2{kCapPadding, 2.0f},
                         {.color = render::kInk, .face = face, .outlined = false});
    } else {
        canvas.draw_centred({glyph.sprite}, corner + size / 2);
    }
    return size.x;
}

float glyph_width(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                  DeviceKind device) {
    return glyph_width(canvas, slot_glyph(canvas, ctx, control, device), FontFace::Small);
}

float draw_glyph(const Canvas& canvas, const UiContext& ctx, std::string_view control,
                 DeviceKind device, Vec2 at) {
    return draw_glyph(canvas, slot_glyph(canvas, ctx, control, device), FontFace::Small, at);
}

std::vector<DeviceKind> device_kinds(const UiContext& ctx,
                                     const std::function<bool(const ConnectedDevice&)>& predicate) {
    std::set<DeviceKind> kinds;
    for (const ConnectedDevice& device : ctx.connected) {
        if (predicate(device)) kinds.insert(device.kind);
    }
    if (kinds.size() == kinds.count(DeviceKind::Keyboard)) kinds.insert(ctx.last_pad);
    return {kinds.begin(), kinds.end()};
}

void draw_accept_glyphs(const Canvas& canvas, const UiContext& ctx,
                        std::span<const DeviceKind> kinds, Vec2 centre) {
    const FontFace face = body_face(ctx);
    float width = -kGlyphGap;
    for (const DeviceKind kind : kinds)
        width += glyph_width(canvas, glyph_of(canvas, ctx, "accept", kind), face) + kGlyphGap;
    Vec2 at = centre - Vec2{width / 2, 0.0f};
    for (const DeviceKind kind : kinds)
        at.x += draw_glyph(canvas, glyph_of(canvas, ctx, "accept", kind), face, at) + kGlyphGap;
}

float hints_width(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                  DeviceKind device) {
    return hint_row_width(canvas, ctx, hints, device,
                          hint_row_face(canvas, ctx, hints, device, render::kFrameSize.x));
}

void draw_hints(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                DeviceKind device, Vec2 centre, float max_width) {
    const FontFace face = hint_row_face(canvas, ctx, hints, device, max_width);
    const Vec2 text_offset{0.0f, -std::ceil(cap_height(canvas, face) / 2)};
    const float width = hint_row_width(canvas, ctx, hints, device, face);
    const float left = std::max(0.0f, std::min(centre.x - width / 2, render::kFrameSize.x - width));
    Vec2 at = render::snapped({left, centre.y});
    for (const Hint& hint : hints) {
        at.x +=
            draw_glyph(canvas, glyph_of(canvas, ctx, hint.control, device), face, at) + kGlyphGap;
        at.x += canvas.draw_text(hint.text, at + text_offset, {.face = face}) + kHintGap;
    }
}

}  // namespace gg::ui
