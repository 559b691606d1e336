#include "input/gamepad.hpp"

namespace gg::input {
namespace {

using ui::UiEvent;

// A trigger or stick counts as pressed above the first threshold until it drops below the second.
// This hysteresis stops an unsteady finger from pressing repeatedly.
constexpr float kPressThreshold = 0.6f;
constexpr float kReleaseThreshold = 0.45f;
// The same hysteresis for a deliberate push of a stick, as fractions of its travel beyond the dead
// zone.
constexpr float kStickPushThreshold = 0.5f;
constexpr float kStickReleaseThreshold = 0.4f;
constexpr float kAimDistance = 80.0f;

constexpr double kFirstRepeatSeconds = 0.4;
constexpr double kRepeatSeconds = 0.09;

// These buttons control menus regardless of the bindings.
struct MenuButton {
    SDL_GameControllerButton button;
    UiEvent::EventKind kind;
    std::int32_t amount = 0;
};
constexpr std::array kMenuButtons{
    MenuButton{SDL_CONTROLLER_BUTTON_A, UiEvent::Accept},
    MenuButton{SDL_CONTROLLER_BUTTON_B, UiEvent::Back},
    MenuButton{SDL_CONTROLLER_BUTTON_X, UiEvent::Erase},
    MenuButton{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, UiEvent::Page, -1},
    MenuButton{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, UiEvent::Page, 1},
    MenuButton{SDL_CONTROLLER_BUTTON_DPAD_UP, UiEvent::Up},
    MenuButton{SDL_CONTROLLER_BUTTON_DPAD_DOWN, UiEvent::Down},
    MenuButton{SDL_CONTROLLER_BUTTON_DPAD_LEFT, UiEvent::Left},
    MenuButton{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, UiEvent::Right},
};

}  // namespace

Gamepad::Gamepad(int device_index)
    : controller_(SDL_GameControllerOpen(device_index), SDL_GameControllerClose) {}

ui::DeviceId Gamepad::id() const {
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller_.get()));
}

std::string Gamepad::model() const {
    const SDL_JoystickGUID guid =
        SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller_.get()));
    const char* const serial = SDL_GameControllerGetSerial(controller_.get());
    return std::string(std::begin(guid.data), std::end(guid.data)) + (serial ? serial : "");
}

ui::DeviceKind Gamepad::brand() const {
    switch (SDL_GameControllerGetType(controller_.get())) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5:
            return ui::DeviceKind::PlayStation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
            return ui::DeviceKind::Nintendo;
        default:
            return ui::DeviceKind::Xbox;
    }
}

ui::UiEvents Gamepad::handle_event(const SDL_Event& event, const settings::Settings& settings) {
    const bool is_button =
        event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event.cbutton.which == id())
        return on_button(event.cbutton, settings.bindings);
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id())
        return on_axis(event.caxis, settings);
    return {};
}

ui::UiEvents Gamepad::on_button(const SDL_ControllerButtonEvent& event,
                                const settings::Bindings& bindings) {
    const settings::Binding binding{settings::Binding::PadButton, event.button};
    repeat_.reset();
    if (event.state != SDL_PRESSED) {
        mapper_.release(binding);
        return {};
    }
    ui::UiEvents ui_events = mapper_.press(binding, bindings);
    for (const MenuButton& menu_button : kMenuButtons) {
        if (menu_button.button != event.button) continue;
        ui_events.push_back({.kind = menu_button.kind,
                             .is_movement = direction_event_for(binding, bindings).has_value(),
                             .amount = menu_button.amount});
        if (ui_events.back().is_direction()) start_repeating(ui_events.back());
    }
    return ui_events;
}

ui::UiEvents Gamepad::on_axis(const SDL_ControllerAxisEvent& event,
                              const settings::Settings& settings) {
    if (event.axis >= axes_.size()) return {};
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    const float previous = std::exchange(axes_[event.axis], value);
    const float tilt = std::max(length(stick(true, settings)), length(stick(false, settings)));
    stick_pushed_ = tilt > (stick_pushed_ ? kStickReleaseThreshold : kStickPushThreshold);

    // A stick that crosses to the opposite side in one event counts as released and pressed again.
    const bool was_pressed = axis_pressed_[event.axis] && value * previous > 0.0f;
    const bool pressed = std::abs(value) > (was_pressed ? kReleaseThreshold : kPressThreshold);
    const bool changed = pressed != axis_pressed_[event.axis] || pressed != was_pressed;
    axis_pressed_[event.axis] = pressed;
    if (!changed) return {};

    if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const settings::Binding binding{settings::Binding::Trigger, event.axis};
        if (pressed) return mapper_.press(binding, settings.bindings);
        mapper_.release(binding);
        return {};
    }
    const int x_axis =
        settings.swap_sticks ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_LEFTX;
    const int y_axis =
        settings.swap_sticks ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_LEFTY;
    if (event.axis != x_axis && event.axis != y_axis) return {};
    repeat_.reset();
    if (!pressed) return {};

    UiEvent ui_event{.kind = value < 0 ? UiEvent::Up : UiEvent::Down, .is_movement = true};
    if (event.axis == x_axis) ui_event.kind = value < 0 ? UiEvent::Left : UiEvent::Right;
    start_repeating(ui_event);
    return {ui_event};
}

void Gamepad::start_repeating(const UiEvent& ui_event) {
    repeat_ = {ui_event, kFirstRepeatSeconds};
}

std::optional<UiEvent> Gamepad::update(double seconds) {
    if (rumbles_.update(seconds)) drive_motors();
    if (!repeat_) return std::nullopt;
    repeat_->seconds_left -= seconds;
    if (repeat_->seconds_left > 0.0) return std::nullopt;
    repeat_->seconds_left = kRepeatSeconds;
    return repeat_->ui_event;
}

// Returns the stick's tilt, scaled from 0 at the edge of the dead zone to 1 at the rim. The dead
// zone is circular, so that diagonals do not snap to an axis.
Vec2 Gamepad::stick(bool left, const settings::Settings& settings) const {
    const float dead_zone = settings::percent_to_fraction(settings.dead_zone);
    const Vec2 tilt =
        left ? Vec2{axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]}
             : Vec2{axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]};
    return clamp_length(reduce_length(tilt, dead_zone) / (1.0f - dead_zone), 1.0f);
}

Controls Gamepad::take_controls(Vec2 position, const settings::Settings& settings) {
    Controls controls = mapper_.take_controls(settings.bindings);
    controls.move += stick(!settings.swap_sticks, settings);
    const Vec2 aim = stick(settings.swap_sticks, settings);
    if (aim != Vec2{}) controls.aim = position + normalized(aim) * kAimDistance;
    return controls;
}

void Gamepad::rumble(const Rumble& rumble, float strength) {
    if (strength <= 0.0f || rumble.ms <= 0) return;
    rumbles_.add({rumble.heavy * strength, rumble.light * strength, rumble.ms});
    drive_motors();
}

void Gamepad::drive_motors() {
    const Rumble mix = rumbles_.mix();
    const auto speed = [](float strength) {
        return static_cast<Uint16>(strength * SDL_MAX_UINT16);
    };
    SDL_GameControllerRumble(controller_.get(), speed(mix.heavy), speed(mix.light),
                             static_cast<Uint32>(mix.ms));
}

}  // namespace gg::input
