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
            gestures.push_back({direction.gesture});
    }
    if (key.repeat != 0) return gestures;

    for (const KeyBinding& binding : kKeyBindings) {
        if (binding.key == code) set_buttons(binding.buttons, down);
    }
    for (const auto& [gesture_key, kind] : kGestureKeys) {
        if (down && gesture_key == code) gestures.push_back({kind});
    }
    return gestures;
}

std::vector<Gesture> Keyboard::notice_click(const SDL_MouseButtonEvent& click) {
    const bool down = click.type == SDL_MOUSEBUTTONDOWN;
    pointer_ = point_of(click.x, click.y);
    if (click.button == SDL_BUTTON_RIGHT) set_buttons(bit(Button::Shovel), down);
    if (click.button != SDL_BUTTON_LEFT) return {};

    set_buttons(bit(Button::Fire), down);
    return {{.kind = down ? Gesture::Click : Gesture::Unclick, .pointer = *pointer_}};
}

void Keyboard::set_buttons(Buttons buttons, bool down) {
    if (down) {
        held_ |= buttons;
        pressed_ |= buttons;
    } else {
        held_ &= static_cast<Buttons>(~buttons);
    }
}

Controls Keyboard::take_controls(Vec2 ground_corner) {
    Controls controls{.held = held_, .pressed = std::exchange(pressed_, 0)};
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
    held_ = pressed_ = 0;
    keys_tapped_.clear();
}

void Keyboard::forget_all() {
    forget_buttons();
    keys_down_.clear();
}

}  // namespace gg::app
