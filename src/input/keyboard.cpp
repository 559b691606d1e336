#include "input/keyboard.hpp"

#include "core/text.hpp"

namespace gg::input {
namespace {

using ui::UiEvent;

// These keys control menus regardless of the bindings.
struct MenuKey {
    SDL_Scancode key;
    UiEvent::EventKind kind;
    bool repeats = false;
    std::int32_t amount = 0;
};
constexpr std::array kMenuKeys{
    MenuKey{SDL_SCANCODE_UP, UiEvent::Up, true},
    MenuKey{SDL_SCANCODE_DOWN, UiEvent::Down, true},
    MenuKey{SDL_SCANCODE_LEFT, UiEvent::Left, true},
    MenuKey{SDL_SCANCODE_RIGHT, UiEvent::Right, true},
    MenuKey{SDL_SCANCODE_PAGEUP, UiEvent::Page, true, -1},
    MenuKey{SDL_SCANCODE_PAGEDOWN, UiEvent::Page, true, 1},
    MenuKey{SDL_SCANCODE_BACKSPACE, UiEvent::Erase, true},
    MenuKey{SDL_SCANCODE_RETURN, UiEvent::Accept},
    MenuKey{SDL_SCANCODE_KP_ENTER, UiEvent::Accept},
    MenuKey{SDL_SCANCODE_SPACE, UiEvent::Accept},
    MenuKey{SDL_SCANCODE_ESCAPE, UiEvent::Pause},
};

Vec2 point_of(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

// The scancodes of both the number row and the keypad run from 1 to 9 and then 0.
std::optional<std::int32_t> digit_of_key(SDL_Scancode key) {
    constexpr int kDigits = 10;
    for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (key >= one && key < one + kDigits) return (key - one + 1) % kDigits;
    }
    return std::nullopt;
}

// Returns at most one event, so that no key moves a menu twice. The movement and interact keys also
// control menus, unless they already have a fixed meaning there.
std::optional<UiEvent> menu_event_for(const SDL_KeyboardEvent& key,
                                      const settings::Bindings& bindings) {
    const SDL_Scancode code = key.keysym.scancode;
    const settings::Binding binding{settings::Binding::Key, code};
    const std::optional<UiEvent> direction_event = direction_event_for(binding, bindings);
    for (const MenuKey& menu_key : kMenuKeys) {
        if (menu_key.key != code) continue;
        if (key.repeat != 0 && !menu_key.repeats) return std::nullopt;
        return UiEvent{.kind = menu_key.kind,
                       .is_movement = direction_event.has_value(),
                       .amount = menu_key.amount};
    }
    if (const auto digit = digit_of_key(code))
        return UiEvent{.kind = UiEvent::Digit, .amount = *digit};
    if (direction_event) return direction_event;

    if (key.repeat == 0 && is_bound(bindings, settings::InputAction::Interact, binding))
        return UiEvent{UiEvent::Accept};
    return std::nullopt;
}

bool types_character(const SDL_Keysym& key) {
    const bool is_keypad_digit =
        key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD;
    return is_keypad_digit ||
           (key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0);
}

ui::UiEvents text_events(std::string_view text) {
    ui::UiEvents ui_events;
    for (const char32_t character : decode_utf8(text))
        ui_events.push_back(
            {.kind = UiEvent::Text, .amount = static_cast<std::int32_t>(character)});
    return ui_events;
}

}  // namespace

ui::UiEvents Keyboard::handle_event(const SDL_Event& event, const settings::Bindings& bindings) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return on_key(event.key, bindings);
        case SDL_TEXTINPUT:
            return text_events(event.text.text);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return on_click(event.button, bindings);
        case SDL_MOUSEWHEEL:
            return on_wheel(event.wheel, bindings);
        case SDL_MOUSEMOTION:
            return on_motion(event.motion);
        default:
            return {};
    }
}

ui::UiEvents Keyboard::on_key(const SDL_KeyboardEvent& key, const settings::Bindings& bindings) {
    const settings::Binding binding{settings::Binding::Key, key.keysym.scancode};
    if (key.type == SDL_KEYUP) {
        mapper_.release(binding);
        return {};
    }
    ui::UiEvents ui_events = key.repeat == 0 ? mapper_.press(binding, bindings) : ui::UiEvents{};
    if (const std::optional<UiEvent> ui_event = menu_event_for(key, bindings))
        ui_events.push_back(*ui_event);
    if (key.repeat == 0 && binding == settings::retry_key()) ui_events.push_back({UiEvent::Retry});
    for (UiEvent& ui_event : ui_events) ui_event.is_typing = types_character(key.keysym);
    return ui_events;
}

ui::UiEvents Keyboard::on_motion(const SDL_MouseMotionEvent& motion) {
    constexpr double kStrokeGapSeconds = 0.25;
    if (!pointer_) pointer_ = point_of(motion.x - motion.xrel, motion.y - motion.yrel);
    if (!stroke_start_ || mouse_still_seconds_ > kStrokeGapSeconds) end_stroke();
    mouse_still_seconds_ = 0.0;
    pointer_ = point_of(motion.x, motion.y);
    return {{.kind = UiEvent::PointerMove, .pointer = *pointer_}};
}

bool Keyboard::has_mouse_moved() const {
    constexpr float kMinMovePx = 8.0f;
    return pointer_ && stroke_start_ && !within(*stroke_start_, *pointer_, kMinMovePx);
}

ui::UiEvents Keyboard::on_click(const SDL_MouseButtonEvent& click,
                                const settings::Bindings& bindings) {
    const settings::Binding binding{settings::Binding::Mouse, click.button};
    pointer_ = point_of(click.x, click.y);
    if (click.type == SDL_MOUSEBUTTONUP) {
        mapper_.release(binding);
        if (click.button != SDL_BUTTON_LEFT) return {};
        return {{.kind = UiEvent::ClickRelease, .pointer = *pointer_}};
    }
    ui::UiEvents ui_events = mapper_.press(binding, bindings);
    if (click.button == SDL_BUTTON_LEFT)
        ui_events.push_back({.kind = UiEvent::Click, .pointer = *pointer_});
    if (click.button == SDL_BUTTON_RIGHT) ui_events.push_back({UiEvent::Back});
    return ui_events;
}

// One turn of a wheel or one touchpad swipe sends many events. Together they count as one press.
ui::UiEvents Keyboard::on_wheel(const SDL_MouseWheelEvent& wheel,
                                const settings::Bindings& bindings) {
    constexpr Uint32 kStrokeGapMs = 200;
    constexpr settings::Binding kWheel{settings::Binding::Wheel};
    if (wheel.y == 0) return {};

    ui::UiEvents ui_events;
    if (!last_wheel_ms_ || wheel.timestamp - *last_wheel_ms_ > kStrokeGapMs) {
        ui_events = mapper_.press(kWheel, bindings);
        mapper_.release(kWheel);
    }
    last_wheel_ms_ = wheel.timestamp;
    ui_events.push_back({.kind = UiEvent::Scroll, .amount = wheel.y > 0 ? -1 : 1});
    return ui_events;
}

Controls Keyboard::take_controls(Vec2 ground_corner, const settings::Settings& settings) {
    Controls controls = mapper_.take_controls(settings.bindings);
    if (pointer_ && settings.pointer_aims) controls.aim = ground_corner + *pointer_;
    return controls;
}

}  // namespace gg::input
