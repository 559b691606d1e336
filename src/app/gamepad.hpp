#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "sim/state/controls.hpp"
#include "ui/widgets.hpp"

namespace gg::app {

// One game controller, followed through its events.
class Gamepad {
public:
    // Holds none if SDL cannot open it.
    explicit Gamepad(int device_index);

    bool is_open() const { return controller_ != nullptr; }
    SDL_JoystickID id() const;

    // Returns what the event means to a screen.
    std::optional<ui::Gesture> notice(const SDL_Event& event);

    // For the next tick. The right stick aims at a point a fixed way from `position`.
    Controls take_controls(Vec2 position);

    // What the shoulder button throws: Button::Powerup or Button::Grenade.
    Button throws() const { return throws_; }
    // Whether a stick is off its centre or a button is down.
    bool is_in_use() const;
    void forget_buttons();

private:
    std::optional<ui::Gesture> notice_button(const SDL_ControllerButtonEvent& event);
    std::optional<ui::Gesture> notice_axis(const SDL_ControllerAxisEvent& event);
    Vec2 stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const;

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};  // from -1 to 1
    Controls buttons_;
    Button throws_ = Button::Powerup;
    Button throws_in_play_ = Button::Powerup;  // as of the last tick
};

}  // namespace gg::app
