#pragma once

#include <vector>

#include "settings/bindings.hpp"
#include "sim/state/player.hpp"

namespace gg::ui {

// The keyboard with its mouse, or one gamepad for as long as it stays plugged in.
using DeviceId = std::int32_t;
inline constexpr DeviceId kKeyboardId = -1;

// Decides which button names and icons are shown. Any other brand of gamepad counts as Xbox.
enum class DeviceKind { Keyboard, Xbox, PlayStation, Nintendo };

// Each player's device, in player order.
using Seats = std::vector<DeviceId>;

// A user action, independent of the device that it came from.
struct UiEvent {
    enum EventKind {
        Up,
        Down,
        Left,
        Right,
        Accept,
        Back,
        Pause,
        Bag,
        Mark,
        Retry,
        Interrupt,  // the window lost focus, or a player's gamepad was unplugged
        PointerMove,
        Click,
        ClickRelease,
        Scroll,  // by `amount` rows or pages
        Page,
        Digit,  // `amount` is the digit that was typed
        Text,   // `amount` is the code point that was typed
        Erase,
        Screenshot,
        FullScreen,
        Diagnostics,
        RawPress  // `binding` was pressed; sent only to screens that capture raw input
    };

    EventKind kind = PointerMove;
    PlayerIndex player = 0;
    Vec2 pointer{};            // in frame coordinates
    bool is_movement = false;  // it came from a key or stick that also moves the player
    std::int32_t amount = 0;
    settings::Binding binding{};
    DeviceId device = kKeyboardId;
    bool from_player = true;  // false if the device is not assigned to a player
    bool is_typing = false;   // it came from a key that also types a character

    bool is_pointer() const { return kind == PointerMove || kind == Click || kind == ClickRelease; }
    bool is_direction() const {
        return kind == Up || kind == Down || kind == Left || kind == Right;
    }
    // In a menu the pause key also goes back.
    bool is_cancel() const { return kind == Back || kind == Pause; }
};

using UiEvents = std::vector<UiEvent>;

}  // namespace gg::ui
