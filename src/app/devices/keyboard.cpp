#include "app/devices/keyboard.hpp"

namespace gg::app {
namespace {

using ui::Gesture;

// These work menus whatever the bindings are.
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

// Both rows of digits run from 1 to 9 and then 0.
std::optional<std::int32_t> digit_on(SDL_Scancode key) {
    constexpr int kDigits = 10;
    for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (key >= one && key < one + kDigits) return (key - one + 1) % kDigits;
    }
    return std::nullopt;
}

// At most one, so that no key moves a menu twice. The keys that move her and use things work
// menus too, unless they have a meaning there already.
std::optional<Gesture> menu_gesture(const SDL_KeyboardEvent& key,
                                    const settings::Bindings& bindings) {
    const SDL_Scancode code = key.keysym.scancode;
    const settings::Binding binding{settings::Binding::Key, code};
    const std::optional<Gesture> steering = steering_of(binding, bindings);
    for (const MenuKey& menu_key : kMenuKeys) {
        if (menu_key.key != code) continue;
        if (key.repeat != 0 && !menu_key.repeats) return std::nullopt;
        return Gesture{
            .kind = menu_key.kind, .steers = steering.has_value(), .amount = menu_key.amount};
    }
    if (const auto digit = digit_on(code)) return Gesture{.kind = Gesture::Digit, .amount = *digit};
    if (steering) return steering;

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
    ui::Gestures gestures = key.repeat == 0 ? hand_.press(binding, bindings) : ui::Gestures{};
    if (const std::optional<Gesture> gesture = menu_gesture(key, bindings))
        gestures.push_back(*gesture);
    if (key.repeat == 0 && binding == settings::retry_key()) gestures.push_back({Gesture::Retry});
    return gestures;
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
    constexpr float kSweepPx = 8.0f;
    return pointer_ && stroke_start_ && !within(*stroke_start_, *pointer_, kSweepPx);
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
    ui::Gestures gestures = hand_.press(binding, bindings);
    if (click.button == SDL_BUTTON_LEFT)
        gestures.push_back({.kind = Gesture::Click, .pointer = *pointer_});
    if (click.button == SDL_BUTTON_RIGHT) gestures.push_back({Gesture::Back});
    return gestures;
}

// One turn of a wheel, or one stroke of a touchpad, is many events. All of them together count
// as one press.
ui::Gestures Keyboard::notice_wheel(const SDL_MouseWheelEvent& wheel,
                                    const settings::Bindings& bindings) {
    constexpr Uint32 kStrokeGapMs = 200;
    constexpr settings::Binding kWheel{settings::Binding::Wheel};
    if (wheel.y == 0) return {};

    ui::Gestures gestures;
    if (!last_wheel_ms_ || wheel.timestamp - *last_wheel_ms_ > kStrokeGapMs) {
        gestures = hand_.press(kWheel, bindings);
        hand_.release(kWheel);
    }
    last_wheel_ms_ = wheel.timestamp;
    gestures.push_back({.kind = Gesture::Scroll, .amount = wheel.y > 0 ? -1 : 1});
    return gestures;
}

Controls Keyboard::take_controls(Vec2 ground_corner, const settings::Settings& settings) {
    Controls controls = hand_.take_controls(settings.bindings);
    if (pointer_ && settings.pointer_aims) controls.aim = ground_corner + *pointer_;
    return controls;
}

}  // namespace gg::app
