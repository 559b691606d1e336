#pragma once

#include <map>

#include "app/devices/gamepad.hpp"
#include "app/devices/keyboard.hpp"
#include "sim/game.hpp"
#include "ui/shown.hpp"

namespace gg::app {

// All the devices, and whose each is. A lone player has them all, and plays with whichever she
// touched last.
class Devices {
public:
    // The settings must outlive it.
    explicit Devices(const settings::Settings& settings) : settings_(&settings) {}

    // Gives each player the device that she joined with.
    void seat(const ui::Seats& seats);
    // For players who did not join one by one. The keyboard is the first player's. Gamepads go to
    // the others in turn, and one more than that shares the first.
    void seat(std::int32_t players);

    // Returns what the event means to a screen. Losing the window's focus or a player's gamepad
    // is Gesture::Interrupt.
    ui::Gestures notice(const SDL_Event& event);
    // Returns the directions that repeat.
    ui::Gestures let_pass(double seconds);

    // For the next tick. `ground_corner` is the point of the ground aimed at from pixel (0, 0).
    Input take_input(const Game& game, const Stage& stage, Vec2 ground_corner);
    // Takes the gun from whoever has the mouse, while a screen has its clicks.
    void hold_fire(Input& input) const;
    // Rumbles the gamepads.
    void feel(const Events& events, const Scene& scene);

    // Fills in what the interface shows of them.
    void describe(ui::Shown& shown) const;

    // So that the press that closed a menu does not also fire a gun.
    void forget_buttons();

private:
    struct Seat {
        bool has_keyboard = false;
        bool takes_pad = true;
        std::optional<ui::DeviceId> pad{};
        std::string pad_model{};  // of the last it had, so that the same one comes back to it
        bool uses_pad = false;
        Buttons latched = 0;
    };

    void plug_in(int device_index);
    ui::Gestures unplug(ui::DeviceId id);
    void offer_seat(const Gamepad& pad);
    std::optional<PlayerIndex> player_with(ui::DeviceId device) const;
    void take_up(ui::DeviceId device);
    ui::Gestures signed_by(ui::DeviceId device, ui::Gestures gestures) const;

    const settings::Settings* settings_;
    Keyboard keyboard_;
    std::map<ui::DeviceId, Gamepad> pads_;
    std::vector<Seat> seats_{{.has_keyboard = true}};
    ui::DeviceId last_used_ = ui::kKeyboardId;
};

}  // namespace gg::app
