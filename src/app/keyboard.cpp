#include "app/keyboard.hpp"

namespace gg::app {
namespace {

using ui::Gesture;

struct KeyBinding {
    SDL_Scancode key;
    Buttons buttons;
};
constexpr std::array kKeyBindings{
    KeyBinding{SDL_SCANCODE_SPACE, bit(Button::Dodge) | bit(Button::Jetpack)},
    KeyBinding{SDL_SCANCODE_LSHIFT, bit(Button::Recall)},
    KeyBinding{SDL_SCANCODE_RSHIFT, bit(Button::Recall)},
    KeyBinding{SDL_SCANCODE_LCTRL, bit(Button::Walk)},
    KeyBinding{SDL_SCANCODE_RCTRL, bit(Button::Walk)},
    KeyBinding{SDL_SCANCODE_E, bit(Button::Interact)},
    KeyBinding{SDL_SCANCODE_R, bit(Button::Reload)},
    KeyBinding{SDL_SCANCODE_F, bit(Button::Potion)},
    KeyBinding{SDL_SCANCODE_Q, bit(Button::Powerup)},
    KeyBinding{SDL_SCANCODE_G, bit(Button::Grenade)},
    KeyBinding{SDL_SCANCODE_X, bit(Button::Swap)},  // for those with no wheel
};

struct Direction {
    std::array<SDL_Scancode, 2> keys;
    Vec2 way;
    Gesture::Kind gesture;
};
constexpr std::array kDirections{
    Direction{{SDL_SCANCODE_W, SDL_SCANCODE_UP}, {0, -1}, Gesture::Up},
    Direction{{SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, {0, 1}, Gesture::Down},
    Direction{{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, {-1, 0}, Gesture::Left},
    Direction{{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, {1, 0}, Gesture::Right},
};

constexpr std::array kGestureKeys{
    std::pair{SDL_SCANCODE_RETURN, Gesture::Accept},
    std::pair{SDL_SCANCODE_KP_ENTER, Gesture::Accept},
    std::pair{SDL_SCANCODE_SPACE, Gesture::Accept},
    std::pair{SDL_SCANCODE_E, Gesture::Accept},
    std::pair{SDL_SCANCODE_ESCAPE, Gesture::Pause},
    std::pair{SDL_SCANCODE_P, Gesture::Pause},
    std::pair{SDL_SCANCODE_R, Gesture::Retry},
    std::pair{SDL_SCANCODE_TAB, Gesture::Bag},
};

Vec2 point_of(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace

std::vector<Gesture> Keyboard::notice(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return notice_key(event.key);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return notice_click(event.button);
        case SDL_MOUSEWHEEL:
            notice_wheel(event.wheel);
            return {};
        case SDL_MOUSEMOTION:
            pointer_ = point_of(event.motion.x, event.motion.y);
            return {{.kind = Gesture::Point, .pointer = *pointer_}};
        default:
            return {};
    }
}

std::vector<Gesture> Keyboard::notice_key(const SDL_KeyboardEvent& key) {
    const SDL_Scancode code = key.keysym.scancode;
    const bool down = key.type == SDL_KEYDOWN;
    if (down) {
        keys_down_.insert(code);
        keys_tapped_.insert(code);
    } else {
        keys_down_.erase(code);
    }

    std::vector<Gesture> gestures;
    for (const Direction& direction : kDirections) {
        if (down && (code == direction.keys[0] || code == direction.keys[1]))
            gestures.push_back({.kind = direction.gesture, .steers = true});
    }
    if (key.repeat != 0) return gestures;

    for (const KeyBinding& binding : kKeyBindings) {
        const auto also_holds_it = [&](const KeyBinding& other) {
            return other.buttons == binding.buttons && keys_down_.contains(other.key);
        };
        if (binding.key != code) continue;
        if (down || std::none_of(kKeyBindings.begin(), kKeyBindings.end(), also_holds_it))
            buttons_.set(binding.buttons, down);
    }
    for (const auto& [gesture_key, kind] : kGestureKeys) {
        if (down && gesture_key == code) gestures.push_back({kind});
    }
    return gestures;
}

std::vector<Gesture> Keyboard::notice_click(const SDL_MouseButtonEvent& click) {
    const bool down = click.type == SDL_MOUSEBUTTONDOWN;
    pointer_ = point_of(click.x, click.y);
    if (click.button == SDL_BUTTON_RIGHT) buttons_.set(bit(Button::Shovel), down);
    if (click.button != SDL_BUTTON_LEFT) return {};

    buttons_.set(bit(Button::Fire), down);
    return {{.kind = down ? Gesture::Click : Gesture::Unclick, .pointer = *pointer_}};
}

// One turn of a wheel, or one stroke of a touchpad, is many events. There are only two guns, so
// all of them together count as one swap.
void Keyboard::notice_wheel(const SDL_MouseWheelEvent& wheel) {
    constexpr Uint32 kStrokeGapMs = 200;
    if (wheel.y == 0) return;
    if (!last_wheel_ms_ || wheel.timestamp - *last_wheel_ms_ > kStrokeGapMs)
        buttons_.pressed |= bit(Button::Swap);
    last_wheel_ms_ = wheel.timestamp;
}

Controls Keyboard::take_controls(Vec2 ground_corner) {
    Controls controls = buttons_;
    buttons_.pressed = 0;
    if (pointer_) controls.aim = ground_corner + *pointer_;
    for (const Direction& direction : kDirections) {
        const auto counts = [this](SDL_Scancode key) {
            return keys_down_.contains(key) || keys_tapped_.contains(key);
        };
        if (std::any_of(direction.keys.begin(), direction.keys.end(), counts))
            controls.move += direction.way;
    }
    keys_tapped_.clear();
    return controls;
}

void Keyboard::forget_buttons() {
    buttons_ = {};
    keys_tapped_.clear();
}

void Keyboard::forget_all() {
    forget_buttons();
    keys_down_.clear();
}

}  // namespace gg::app
