#include "app/gamepad.hpp"

namespace gg::app {
namespace {

using ui::Gesture;

// Round, so that a worn stick does not drift and a diagonal does not snap to an axis.
constexpr float kDeadZone = 0.22f;
// How far a trigger must be pulled, or a stick pushed to move through a menu.
constexpr float kFirmly = 0.6f;
constexpr float kAimDistance = 80.0f;

struct PadBinding {
    SDL_GameControllerButton button;
    Buttons buttons;
    std::optional<Gesture::Kind> gesture;
};
constexpr std::array kPadBindings{
    PadBinding{SDL_CONTROLLER_BUTTON_A, bit(Button::Interact), Gesture::Accept},
    PadBinding{SDL_CONTROLLER_BUTTON_B, bit(Button::Potion), Gesture::Back},
    PadBinding{SDL_CONTROLLER_BUTTON_X, bit(Button::Reload), {}},
    PadBinding{SDL_CONTROLLER_BUTTON_Y, bit(Button::Swap), {}},
    PadBinding{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, bit(Button::Dodge) | bit(Button::Jetpack), {}},
    PadBinding{SDL_CONTROLLER_BUTTON_RIGHTSTICK, bit(Button::Recall), {}},
    PadBinding{SDL_CONTROLLER_BUTTON_BACK, 0, Gesture::Bag},
    PadBinding{SDL_CONTROLLER_BUTTON_START, 0, Gesture::Pause},
    PadBinding{SDL_CONTROLLER_BUTTON_DPAD_UP, 0, Gesture::Up},
    PadBinding{SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0, Gesture::Down},
    PadBinding{SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0, Gesture::Left},
    PadBinding{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0, Gesture::Right},
};

}  // namespace

Gamepad::Gamepad(int device_index)
    : controller_(SDL_GameControllerOpen(device_index), SDL_GameControllerClose) {}

SDL_JoystickID Gamepad::id() const {
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller_.get()));
}

std::optional<Gesture> Gamepad::notice(const SDL_Event& event) {
    const bool is_button =
        event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event.cbutton.which == id()) return notice_button(event.cbutton);
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id())
        return notice_axis(event.caxis);
    return std::nullopt;
}

std::optional<Gesture> Gamepad::notice_button(const SDL_ControllerButtonEvent& event) {
    const bool down = event.state == SDL_PRESSED;
    // As the two lie in the hotbar. It holds only once a tick has run, so not from inside a menu.
    if (down && event.button == SDL_CONTROLLER_BUTTON_DPAD_LEFT) throws_ = Button::Powerup;
    if (down && event.button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) throws_ = Button::Grenade;
    if (event.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        buttons_.set(down ? bit(throws_) : bit(Button::Powerup) | bit(Button::Grenade), down);
    }

    for (const PadBinding& binding : kPadBindings) {
        if (binding.button != event.button) continue;
        buttons_.set(binding.buttons, down);
        if (down && binding.gesture) return Gesture{*binding.gesture};
    }
    return std::nullopt;
}

std::optional<Gesture> Gamepad::notice_axis(const SDL_ControllerAxisEvent& event) {
    if (event.axis >= axes_.size()) return std::nullopt;
    const float now = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    const float before = std::exchange(axes_[event.axis], now);
    const bool firm = std::abs(now) > kFirmly;
    if (firm == (std::abs(before) > kFirmly)) return std::nullopt;

    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) buttons_.set(bit(Button::Fire), firm);
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) buttons_.set(bit(Button::Shovel), firm);
    if (firm && event.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return Gesture{.kind = now < 0 ? Gesture::Left : Gesture::Right, .steers = true};
    }
    if (firm && event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        return Gesture{.kind = now < 0 ? Gesture::Up : Gesture::Down, .steers = true};
    }
    return std::nullopt;
}

// From nothing at the dead zone's edge to 1 at the rim.
Vec2 Gamepad::stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const {
    return limited(shortened({axes_[x], axes_[y]}, kDeadZone) / (1.0f - kDeadZone), 1.0f);
}

Controls Gamepad::take_controls(Vec2 position) {
    Controls controls = buttons_;
    buttons_.pressed = 0;
    throws_in_play_ = throws_;
    controls.move = stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const Vec2 aim = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    if (aim != Vec2{}) controls.aim = position + normalized(aim) * kAimDistance;
    return controls;
}

void Gamepad::forget_buttons() {
    buttons_ = {};
    throws_ = throws_in_play_;
}

bool Gamepad::is_in_use() const {
    return buttons_.held != 0 ||
           stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY) != Vec2{} ||
           stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY) != Vec2{};
}

}  // namespace gg::app
