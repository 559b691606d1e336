#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>

#include "app/devices/hand.hpp"
#include "app/devices/rumble.hpp"
#include "settings/settings.hpp"

namespace gg::app {

// One game controller, followed through its events.
class Gamepad {
public:
    // Holds none if SDL cannot open it.
    explicit Gamepad(int device_index);

    bool is_open() const { return controller_ != nullptr; }
    ui::DeviceId id() const;
    // What stays the same when it is unplugged and plugged in again.
    std::string model() const;
    // Whose names its buttons have.
    ui::Device make() const;

    // Returns what the event means to a screen.
    ui::Gestures notice(const SDL_Event& event, const settings::Settings& settings);
    // Ages the rumbles. Returns a direction that is held, which repeats as a key does.
    std::optional<ui::Gesture> let_pass(double seconds);

    // For the next tick. One stick aims at a point a fixed way from `position`.
    Controls take_controls(Vec2 position, const settings::Settings& settings);

    // Whether a stick is tilted further than a worn one drifts.
    bool is_stick_pushed() const { return stick_pushed_; }
    // Adds to the rumbles that are going on.
    void rumble(const Rumble& rumble, float strength);
    Hand& hand() { return hand_; }
    const Hand& hand() const { return hand_; }

private:
    struct Repeat {
        ui::Gesture gesture;
        double seconds_left;
    };

    ui::Gestures notice_button(const SDL_ControllerButtonEvent& event,
                               const settings::Bindings& bindings);
    ui::Gestures notice_axis(const SDL_ControllerAxisEvent& event,
                             const settings::Settings& settings);
    void start_repeating(const ui::Gesture& gesture);
    void drive_motors();
    Vec2 stick(bool left, const settings::Settings& settings) const;

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};  // from -1 to 1
    std::array<bool, SDL_CONTROLLER_AXIS_MAX> firm_{};   // pushed far enough to count as a press
    bool stick_pushed_ = false;
    RumbleMixer rumbles_;
    Hand hand_;
    std::optional<Repeat> repeat_;
};

}  // namespace gg::app
