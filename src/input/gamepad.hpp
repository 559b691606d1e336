#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>

#include "input/input_mapper.hpp"
#include "input/rumble.hpp"
#include "settings/settings.hpp"

namespace gg::input {

// One game controller, whose state is tracked from its SDL events.
class Gamepad {
public:
    // If SDL cannot open the device, is_open() returns false.
    explicit Gamepad(int device_index);

    bool is_open() const { return controller_ != nullptr; }
    ui::DeviceId id() const;
    // Returns an identifier that stays the same when the gamepad is unplugged and plugged in again.
    std::string model() const;
    // Returns the gamepad's brand, which decides the names of its buttons.
    ui::DeviceKind brand() const;

    // Returns the UI events for an SDL event.
    ui::UiEvents handle_event(const SDL_Event& event, const settings::Settings& settings);
    // Advances the rumbles. Returns an auto-repeat event if a direction is held and one is due.
    std::optional<ui::UiEvent> update(double seconds);

    // Returns the controls for the next tick. The aim stick targets a point at a fixed distance
    // from `position`.
    Controls take_controls(Vec2 position, const settings::Settings& settings);

    // Returns true if a stick is tilted further than a worn stick could drift.
    bool is_stick_pushed() const { return stick_pushed_; }
    // Adds a rumble to those that are playing.
    void rumble(const Rumble& rumble, float strength);
    InputMapper& mapper() { return mapper_; }
    const InputMapper& mapper() const { return mapper_; }

private:
    struct HeldDirection {
        ui::UiEvent ui_event;
        double seconds_left;
    };

    ui::UiEvents on_button(const SDL_ControllerButtonEvent& event,
                           const settings::Bindings& bindings);
    ui::UiEvents on_axis(const SDL_ControllerAxisEvent& event, const settings::Settings& settings);
    void start_repeating(const ui::UiEvent& ui_event);
    void drive_motors();
    Vec2 stick(bool left, const settings::Settings& settings) const;

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};         // from -1 to 1
    std::array<bool, SDL_CONTROLLER_AXIS_MAX> axis_pressed_{};  // past the press threshold
    bool stick_pushed_ = false;
    RumbleMixer rumbles_;
    InputMapper mapper_;
    std::optional<HeldDirection> repeat_;
};

}  // namespace gg::input
