#pragma once

#include <vector>

#include "settings/bindings.hpp"
#include "sim/state/player.hpp"

namespace gg::ui {

// The keyboard with its mouse, or one gamepad for as long as it stays plugged in.
using DeviceId = std::int32_t;
inline constexpr DeviceId kKeyboardId = -1;

// Whose names and pictures its buttons have. A gamepad of any other make counts as an Xbox one.
enum class Device { Keyboard, Xbox, PlayStation, Nintendo };

// The device of each player.
using Seats = std::vector<DeviceId>;

// What a person just did, in terms that do not depend on the device.
struct Gesture {
    enum Kind {
        Up,
        Down,
        Left,
        Right,
        Accept,
        Back,
        Pause,
        Bag,
        Retry,
        Interrupt,  // the window lost its focus, or a player her gamepad
        Point,
        Click,
        Unclick,
        Scroll,  // by `amount` rows or pages
        Page,
        Digit,  // `amount` was typed
        Erase,
        Screenshot,
        FullScreen,
        Diagnostics,
        Press  // of `binding`, whatever it means; only for a screen that asks for these
    };

    Kind kind = Point;
    PlayerIndex player = 0;
    Vec2 pointer{};       // in the frame
    bool steers = false;  // it came from a key or a stick that also moves her
    std::int32_t amount = 0;
    settings::Binding binding{};
    DeviceId device = kKeyboardId;
    bool seated = true;  // false from a device that is no player's

    bool is_pointer() const { return kind == Point || kind == Click || kind == Unclick; }
    bool is_direction() const {
        return kind == Up || kind == Down || kind == Left || kind == Right;
    }
    // In a menu the pause key also goes back.
    bool leaves() const { return kind == Back || kind == Pause; }
};

using Gestures = std::vector<Gesture>;

}  // namespace gg::ui
