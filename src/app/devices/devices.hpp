#pragma once

#include <map>

#include "app/devices/gamepad.hpp"
#include "app/devices/keyboard.hpp"
#include "app/devices/seating.hpp"
#include "sim/game.hpp"
#include "ui/shown.hpp"

namespace gg::app {

// All the devices. Where a player has several, one takes over from another only on deliberate
// input: a press that plays, a stick pushed well over, or a sweep of the mouse.
class Devices {
public:
    // The settings must outlive it.
    explicit Devices(const settings::Settings& settings) : settings_(&settings) {}

    // As for Seating::assign.
    void seat(const ui::Seats& seats) { seating_.assign(seats); }
    void seat(std::int32_t players) { seating_.assign(players); }
    Seating& seating() { return seating_; }

    // Returns what the event means to a screen. Losing the window's focus or a gamepad is
    // Gesture::Interrupt, which is seated only if that gamepad was in control of a player.
    ui::Gestures notice(const SDL_Event& event);
    // Returns the directions that repeat.
    ui::Gestures let_pass(double seconds);
    // What to tell the player of gamepads that cannot be used. Each is given once.
    std::vector<std::string> take_messages(const Strings& strings);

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
    struct UnusablePad {
        std::string_view text_id;
        std::string name;
    };

    void plug_in(int device_index);
    void report_unusable(int device_index, std::string_view text_id, std::string_view why);
    ui::Gestures unplug(ui::DeviceId id);
    ui::Gestures notice_keyboard(const SDL_Event& event);
    ui::Gestures notice_pad(Gamepad& pad, const SDL_Event& event);
    void take_up(ui::DeviceId device);
    // Notes that a device has been plugged in or used, since a friend may want to join on it.
    void invite(ui::DeviceId device);
    void return_to_held_device(const Seat& seat);
    bool is_held(ui::DeviceId device) const;
    std::vector<ui::DeviceId> all() const;
    ui::Device make_of(std::optional<ui::DeviceId> device) const;
    ui::Gestures signed_by(ui::DeviceId device, ui::Gestures gestures) const;

    const settings::Settings* settings_;
    Keyboard keyboard_;
    std::map<ui::DeviceId, Gamepad> pads_;
    Seating seating_;
    std::optional<ui::DeviceId> last_pad_;  // to be used or plugged in
    std::vector<UnusablePad> unusable_;
    ui::DeviceId invited_ = ui::kKeyboardId;
    double invited_seconds_left_ = 0.0;
};

}  // namespace gg::app
