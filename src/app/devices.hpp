#pragma once

#include "app/gamepad.hpp"
#include "app/keyboard.hpp"
#include "sim/input.hpp"

namespace gg::app {

// All the devices, and whose each is. The keyboard is the first player's. Gamepads go to the
// other players in turn, and one more than that shares the first.
class Devices {
public:
    explicit Devices(std::int32_t players) : players_(players) {}

    // Returns what the event means to a screen. Losing the window's focus or a gamepad is
    // Gesture::Interrupt.
    std::vector<ui::Gesture> notice(const SDL_Event& event);

    // For the next tick. `ground_corner` is the point of the ground aimed at from pixel (0, 0).
    Input take_input(const Scene& scene, Vec2 ground_corner);

    // Fills in what the interface shows of them.
    void describe(ui::Shown& shown) const;

    // So that the press that closed a menu does not also fire a gun.
    void forget_buttons();

private:
    void plug_in(int device_index);
    bool unplug(SDL_JoystickID id);

    std::int32_t players_;
    Keyboard keyboard_;
    // By player, so that one plugged in again fills the gap that it left.
    std::array<std::optional<Gamepad>, kMostPlayers> pads_;
    bool first_uses_pad_ = false;
};

}  // namespace gg::app
