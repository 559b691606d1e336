#include "ui/glyphs.hpp"

#include <set>

#include "core/text.hpp"
#include "ui/lettering.hpp"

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
std::string_view brand_infix(Device device) {
    if (device == Device::PlayStation) return "playstation.";
    return device == Device::Nintendo ? "nintendo." : "";
}

// Falls back on the generic sprite for parts that all gamepads share, such as the d-pad.
Glyph sprite_glyph(const Canvas& canvas, std::string_view sprite, Device device) {
    constexpr std::string_view kPad = "pad.";
    std::string branded(sprite);
    if (sprite.starts_with(kPad)) branded.insert(kPad.size(), brand_infix(device));
    return {canvas.sprites().find(branded) ? branded : std::string(sprite)};
}

Glyph binding_glyph(const Canvas& canvas, const Shown& ctx, Binding binding, Device device) {
    const std::string name = name_of(binding);
    if (binding.kind == Binding::Key) {
        const std::optional<char32_t> character = settings::character_on(binding);
        if (character && canvas.font(Face::Small).glyphs.contains(*character)) {
            Glyph glyph;
            append_utf8(glyph.cap, *character);
            return glyph;
        }
    } else {
        for (const auto& [binding_name, sprite] : kBindingSprites) {
            if (binding_name == name) return sprite_glyph(canvas, sprite, device);
        }
    }
    std::string id = folded(name);
    std::replace(id.begin(), id.end(), ' ', '_');
    return {.cap = ctx.text_or(fmt::format("cap.{}{}", brand_infix(device), id),
                               ctx.text_or("cap." + id, name))};
}

Binding binding_for(const Shown& ctx, settings::Action action, Device device) {
    const settings::Slots& slots = ctx.settings->bindings[action];
    if (device != Device::Keyboard) return slots[settings::OnGamepad];
    const bool has_first = slots[settings::FirstKey].kind != Binding::None;
    return slots[has_first ? settings::FirstKey : settings::SecondKey];
}

Glyph stick_glyph(const Shown& ctx, bool for_movement) {
    return {for_movement != ctx.settings->swap_sticks ? "pad.ls" : "pad.rs"};
}

// Four single-letter keys are combined into one keycap, such as WASD or ZQSD.
Glyph movement_glyph(const Canvas& canvas, const Shown& ctx) {
    using settings::Action;
    std::string letters;
    for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right})
        letters += glyph_of(canvas, ctx, binding_for(ctx, action, Device::Keyboard)).cap;
    if (decode_utf8(letters).size() == 4) return {.cap = letters};

    const bool arrows = name_of(binding_for(ctx, Action::Up, Device::Keyboard)) == "Up";
    return {.cap = ctx.text(arrows ? "cap.arrows" : "cap.keys")};
}

Glyph action_glyph(const Canvas& canvas, const Shown& ctx, settings::Action action, Device device) {
    using settings::Action;
    Binding binding = binding_for(ctx, action, device);
    if (binding.kind == Binding::None && (action == Action::Powerup || action == Action::Grenade))
        binding = binding_for(ctx, Action::Throw, device);
    if (binding.kind == Binding::None && action == Action::Walk && device != Device::Keyboard)
        return stick_glyph(ctx, true);
    return binding_glyph(canvas, ctx, binding, device);
}

// Returns the glyph of a control that does not map to a single action's binding.
std::optional<Glyph> special_pad_glyph(const Canvas& canvas, const Shown& ctx,
                                       std::string_view control, Device device) {
    if (control == "move" || control == "aim") return stick_glyph(ctx, control == "move");
    if (control == "place" || control == "retry") return sprite_glyph(canvas, "pad.a", device);
    return std::nullopt;
}

std::optional<Glyph> special_key_glyph(const Canvas& canvas, const Shown& ctx,
                                       std::string_view control) {
    const bool pointer_aims = ctx.settings->pointer_aims;
    if (control == "aim" && pointer_aims) return Glyph{"mouse.move"};
    if (control == "move" || control == "aim") return movement_glyph(canvas, ctx);
    if (control == "place" && ctx.pointer && pointer_aims) return Glyph{"mouse.left"};
    if (control == "place") return Glyph{.cap = ctx.text("cap.return")};
    if (control == "retry") return glyph_of(canvas, ctx, settings::retry_key());
    if (control == "pause") return Glyph{.cap = ctx.text("cap.escape")};
    return std::nullopt;
}

// Returns the glyph of the button that switches to the throwable that is not selected.
Glyph choose_throw_glyph(const Canvas& canvas, const Shown& ctx, Device device) {
    const Glyph first = action_glyph(canvas, ctx, settings::Action::ChoosePowerup, device);
    const Glyph second = action_glyph(canvas, ctx, settings::Action::ChooseGrenade, device);
    constexpr std::string_view kDpad = "pad.dpad";
    if (first.sprite.starts_with(kDpad) && second.sprite.starts_with(kDpad))
        return {std::string(kDpad)};
    return ctx.pad_throws_grenades[0] ? first : second;
}

// Returns the control's glyph, with a long key name shortened to fit a hotbar slot.
Glyph slot_glyph(const Canvas& canvas, const Shown& ctx, std::string_view control, Device device) {
    constexpr float kMaxCapWidth = 23.0f;
    Glyph glyph = glyph_of(canvas, ctx, control, device);
    // "Keypad 5" and "R Shift" are told apart by their last word.
    if (canvas.width_of(glyph.cap) > kMaxCapWidth) glyph.cap.erase(0, glyph.cap.rfind(' ') + 1);
    if (control != "move" && !glyph.cap.empty())
        glyph.cap = canvas.font(Face::Small).wrap(glyph.cap, view::pixel(kMaxCapWidth)).front();
    return glyph;
}

float hint_row_width(const Canvas& canvas, const Shown& ctx, std::span<const Hint> hints,
                     Device device, Face face) {
    float width = -kHintGap;
    for (const Hint& hint : hints) {
        width += glyph_width(canvas, glyph_of(canvas, ctx, hint.control, device), face) +
                 kGlyphGap + canvas.width_of(hint.text, face) + kHintGap;
    }
    return width;
}

Face hint_row_face(const Canvas& canvas, const Shown& ctx, std::span<const Hint> hints,
                   Device device, float max_width) {
    constexpr float kMargins = 20.0f;
    const Face face = body_face(ctx);
    return hint_row_width(canvas, ctx, hints, device, face) + kMargins <= max_width ? face
                                                                                    : Face::Small;
}

}  // namespace

Glyph glyph_of(const Canvas& canvas, const Shown& ctx, Binding binding) {
    return binding_glyph(canvas, ctx, binding,
                         binding.is_on_gamepad() ? ctx.last_pad : Device::Keyboard);
}

Glyph glyph_of(const Canvas& canvas, const Shown& ctx, std::string_view control, Device device) {
    const bool on_pad = device != Device::Keyboard;
    for (const FixedControl& fixed : kFixedControls) {
        if (fixed.name != control) continue;
        return on_pad ? sprite_glyph(canvas, fixed.pad_sprite, device)
                      : Glyph{.cap = ctx.text(fixed.cap_id)};
    }
    const std::optional<Glyph> special = on_pad ? special_pad_glyph(canvas, ctx, control, device)
                                                : special_key_glyph(canvas, ctx, control);
    if (special) return *special;
    if (control == "choose_throw") return choose_throw_glyph(canvas, ctx, device);

    for (const settings::Action action : settings::all_actions()) {
        if (name_in(settings::kActionNames, action) == control)
            return action_glyph(canvas, ctx, action, device);
    }
    return glyph_of(canvas, ctx, Binding{});
}

float glyph_width(const Canvas& canvas, const Glyph& glyph, Face face) {
    if (!glyph.sprite.empty()) return size_of(canvas.box_of({glyph.sprite}, {})).x;
    return canvas.width_of(glyph.cap, face) + 2 * kCapPadding;
}

float draw_glyph(const Canvas& canvas, const Glyph& glyph, Face face, Vec2 at) {
    const Vec2 size{glyph_width(canvas, glyph, face), cap_height(canvas, face) + 2 * kCapPadding};
    const Vec2 corner = view::snapped(at) - Vec2{0.0f, std::floor(size.y / 2)};
    if (glyph.sprite.empty()) {
        canvas.draw_frame("key", {corner, corner + size});
        canvas.write(glyph.cap, corner + Vec2{kCapPadding, 2.0f},
                     {.color = view::kInk, .face = face, .outlined = false});
    } else {
        canvas.draw_centred({glyph.sprite}, corner + size / 2);
    }
    return size.x;
}

float glyph_width(const Canvas& canvas, const Shown& ctx, std::string_view control, Device device) {
    return glyph_width(canvas, slot_glyph(canvas, ctx, control, device), Face::Small);
}

float draw_glyph(const Canvas& canvas, const Shown& ctx, std::string_view control, Device device,
                 Vec2 at) {
    return draw_glyph(canvas, slot_glyph(canvas, ctx, control, device), Face::Small, at);
}

std::vector<Device> makes_of(const Shown& ctx,
                             const std::function<bool(const ConnectedDevice&)>& predicate) {
    std::set<Device> kinds;
    for (const ConnectedDevice& device : ctx.connected) {
        if (predicate(device)) kinds.insert(device.make);
    }
    if (kinds.size() == kinds.count(Device::Keyboard)) kinds.insert(ctx.last_pad);
    return {kinds.begin(), kinds.end()};
}

void draw_accept_glyphs(const Canvas& canvas, const Shown& ctx, std::span<const Device> kinds,
                        Vec2 centre) {
    const Face face = body_face(ctx);
    float width = -kGlyphGap;
    for (const Device kind : kinds)
        width += glyph_width(canvas, glyph_of(canvas, ctx, "accept", kind), face) + kGlyphGap;
    Vec2 at = centre - Vec2{width / 2, 0.0f};
    for (const Device kind : kinds)
        at.x += draw_glyph(canvas, glyph_of(canvas, ctx, "accept", kind), face, at) + kGlyphGap;
}

float hints_width(const Canvas& canvas, const Shown& ctx, std::span<const Hint> hints,
                  Device device) {
    return hint_row_width(canvas, ctx, hints, device,
                          hint_row_face(canvas, ctx, hints, device, view::kFrameSize.x));
}

void draw_hints(const Canvas& canvas, const Shown& ctx, std::span<const Hint> hints, Device device,
                Vec2 centre, float max_width) {
    const Face face = hint_row_face(canvas, ctx, hints, device, max_width);
    const Vec2 text_offset{0.0f, -std::ceil(cap_height(canvas, face) / 2)};
    const float width = hint_row_width(canvas, ctx, hints, device, face);
    const float left = std::max(0.0f, std::min(centre.x - width / 2, view::kFrameSize.x - width));
    Vec2 at = view::snapped({left, centre.y});
    for (const Hint& hint : hints) {
        at.x +=
            draw_glyph(canvas, glyph_of(canvas, ctx, hint.control, device), face, at) + kGlyphGap;
        at.x += canvas.write(hint.text, at + text_offset, {.face = face}) + kHintGap;
    }
}

}  // namespace gg::ui
