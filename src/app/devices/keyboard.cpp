#include "app/devices/keyboard.hpp"

namespace gg::app {
namespace {

using ui::Gesture;

// These keys control menus regardless of the bindings.
struct MenuKey {
    SDL_Scancode key;
    Gesture::Kind kind;
    bool repeats = false;
    std::int32_t amount = 0;
};
constexpr std::array kMenuKeys{
    MenuKey{SDL_SCANCODE_UP, Gesture::Up, true},
    MenuKey{SDL_SCANCODE_DOWN, Gesture::Down, true},
    MenuKey{SDL_SCANCODE_LEFT, Gesture::Left, true},
    MenuKey{SDL_SCANCODE_RIGHT, Gesture::Right, true},
    MenuKey{SDL_SCANCODE_PAGEUP, Gesture::Page, true, -1},
    MenuKey{SDL_SCANCODE_PAGEDOWN, Gesture::Page, true, 1},
    MenuKey{SDL_SCANCODE_BACKSPACE, Gesture::Erase, true},
    MenuKey{SDL_SCANCODE_RETURN, Gesture::Accept},
    MenuKey{SDL_SCANCODE_KP_ENTER, Gesture::Accept},
    MenuKey{SDL_SCANCODE_SPACE, Gesture::Accept},
    MenuKey{SDL_SCANCODE_ESCAPE, Gesture::Pause},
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
std::optional<Gesture> menu_event_for(const SDL_KeyboardEvent& key,
                                      const settings::Bindings& bindings) {
    const SDL_Scancode code = key.keysym.scancode;
    const settings::Binding binding{settings::Binding::Key, code};
    const std::optional<Gesture> direction_event = steering_of(binding, bindings);
    for (const MenuKey& menu_key : kMenuKeys) {
        if (menu_key.key != code) continue;
        if (key.repeat != 0 && !menu_key.repeats) return std::nullopt;
        return Gesture{.kind = menu_key.kind,
                       .steers = direction_event.has_value(),
                       .amount = menu_key.amount};
    }
    if (const auto digit = digit_of_key(code))
        return Gesture{.kind = Gesture::Digit, .amount = *digit};
    if (direction_event) return direction_event;

    if (key.repeat == 0 && is_bound(bindings, settings::Action::Interact, binding))
        return Gesture{Gesture::Accept};
    return std::nullopt;
}

}  // namespace

ui::Gestures Keyboard::notice(const SDL_Event& event, const settings::Bindings& bindings) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return notice_key(event.key, bindings);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return notice_click(event.button, bindings);
        case SDL_MOUSEWHEEL:
            return notice_wheel(event.wheel, bindings);
        case SDL_MOUSEMOTION:
            return notice_motion(event.motion);
        default:
            return {};
    }
}

ui::Gestures Keyboard::notice_key(const SDL_KeyboardEvent& key,
                                  const settings::Bindings& bindings) {
    const settings::Binding binding{settings::Binding::Key, key.keysym.scancode};
    if (key.type == SDL_KEYUP) {
        hand_.release(binding);
        return {};
    }
    ui::Gestures ui_events = key.repeat == 0 ? hand_.press(binding, bindings) : ui::Gestures{};
    if (const std::optional<Gesture> ui_event = menu_event_for(key, bindings))
        ui_events.push_back(*ui_event);
    if (key.repeat == 0 && binding == settings::retry_key()) ui_events.push_back({Gesture::Retry});
    return ui_events;
}

ui::Gestures Keyboard::notice_motion(const SDL_MouseMotionEvent& motion) {
    constexpr double kStrokeGapSeconds = 0.25;
    if (!pointer_) pointer_ = point_of(motion.x - motion.xrel, motion.y - motion.yrel);
    if (!stroke_start_ || mouse_still_seconds_ > kStrokeGapSeconds) end_stroke();
    mouse_still_seconds_ = 0.0;
    pointer_ = point_of(motion.x, motion.y);
    return {{.kind = Gesture::Point, .pointer = *pointer_}};
}

bool Keyboard::is_mouse_swept() const {
    constexpr float kMinMovePx = 8.0f;
    return pointer_ && stroke_start_ && !within(*stroke_start_, *pointer_, kMinMovePx);
}

ui::Gestures Keyboard::notice_click(const SDL_MouseButtonEvent& click,
                                    const settings::Bindings& bindings) {
    const settings::Binding binding{settings::Binding::Mouse, click.button};
    pointer_ = point_of(click.x, click.y);
    if (click.type == SDL_MOUSEBUTTONUP) {
        hand_.release(binding);
        if (click.button != SDL_BUTTON_LEFT) return {};
        return {{.kind = Gesture::Unclick, .pointer = *pointer_}};
    }
    ui::Gestures ui_events = hand_.press(binding, bindings);
    if (click.button == SDL_BUTTON_LEFT)
        ui_events.push_back({.kind = Gesture::Click, .pointer = *pointer_});
    if (click.button == SDL_BUTTON_RIGHT) ui_events.push_back({Gesture::Back});
    return ui_events;
}

// One turn of a wheel or one touchpad swipe sends many events. Together they count as one press.
ui::Gestures Keyboard::notice_wheel(const SDL_MouseWheelEvent& wheel,
                                    const settings::Bindings& bindings) {
    constexpr Uint32 kStrokeGapMs = 200;
    constexpr settings::Binding kWheel{settings::Binding::Wheel};
    if (wheel.y == 0) return {};

    ui::Gestures ui_events;
    if (!last_wheel_ms_ || wheel.timestamp - *last_wheel_ms_ > kStrokeGapMs) {
        ui_events = hand_.press(kWheel, bindings);
        hand_.release(kWheel);
    }
    last_wheel_ms_ = wheel.timestamp;
    ui_events.push_back({.kind = Gesture::Scroll, .amount = wheel.y > 0 ? -1 : 1});
    return ui_events;
}

Controls Keyboard::take_controls(Vec2 ground_corner, const settings::Settings& settings) {
    Controls controls = hand_.take_controls(settings.bindings);
    if (pointer_ && settings.pointer_aims) controls.aim = ground_corner + *pointer_;
    return controls;
}

}  // namespace gg::app
