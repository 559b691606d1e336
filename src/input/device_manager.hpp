#pragma once

#include <map>

#include "input/gamepad.hpp"
#include "input/keyboard.hpp"
#include "input/seating.hpp"
#include "sim/game.hpp"
#include "ui/ui_context.hpp"

namespace gg::input {

// Owns the keyboard and the gamepads, and turns their SDL events into game input and UI events. If
// a player has several devices, control switches only on deliberate input: a gameplay button, a
// firm push of a stick, or a large mouse movement.
class DeviceManager {
public:
    // The settings must outlive this object.
    explicit DeviceManager(const settings::Settings& settings) : settings_(&settings) {}

    // See Seating::assign.
    void assign_seats(const ui::Seats& seats) { seating_.assign(seats); }
    void assign_seats(std::int32_t players) { seating_.assign(players); }
    Seating& seating() { return seating_; }

    // Returns the UI events for an SDL event. Losing window focus or a gamepad gives
    // UiEvent::Interrupt. For a gamepad, that event belongs to a player only if the gamepad was
    // controlling one.
    ui::UiEvents handle_event(const SDL_Event& event);
    // Advances the timers, and returns the auto-repeat events of held directions.
    ui::UiEvents update(double seconds);
    // Returns messages for the player about gamepads that cannot be used. Each is returned only
    // once.
    std::vector<std::string> take_messages(const Strings& strings);

    // Returns the input for the next tick. `ground_corner` is the map point that the mouse aims at
    // from pixel (0, 0).
    Input take_input(const Game& game, const LevelContext& context, Vec2 ground_corner);
    // Stops the player with the mouse from firing. It is used while a screen consumes the clicks.
    void suppress_mouse_fire(Input& input) const;
    // Rumbles the gamepads.
    void rumble(const Events& events, const Scene& scene);

    // Fills in the fields of the UI context that describe the devices.
    void fill_ui_context(ui::UiContext& ctx) const;

    // Ignores held buttons until they are pressed again, so that the press that closed a menu does
    // not also fire a gun.
    void ignore_held_buttons();

private:
    struct UnusablePad {
        std::string_view text_id;
        std::string name;
    };

    void on_pad_added(int device_index);
    void report_unusable(int device_index, std::string_view text_id, std::string_view reason);
    ui::UiEvents on_pad_removed(ui::DeviceId id);
    ui::UiEvents handle_keyboard_event(const SDL_Event& event);
    ui::UiEvents handle_pad_event(Gamepad& pad, const SDL_Event& event);
    void activate(ui::DeviceId device);
    // Shows the prompt to join for a free device that has just been plugged in or used.
    void show_join_prompt(ui::DeviceId device);
    void return_to_held_device(const Seat& seat);
    bool is_held(ui::DeviceId device) const;
    std::vector<ui::DeviceId> all_devices() const;
    ui::DeviceKind brand_of(std::optional<ui::DeviceId> device) const;
    ui::UiEvents tag_with_device(ui::DeviceId device, ui::UiEvents ui_events) const;

    const settings::Settings* settings_;
    Keyboard keyboard_;
    std::map<ui::DeviceId, Gamepad> pads_;
    Seating seating_;
    std::optional<ui::DeviceId> last_pad_;  // the gamepad most recently used or plugged in
    std::vector<UnusablePad> unusable_;
    ui::DeviceId join_prompt_device_ = ui::kKeyboardId;
    double join_prompt_seconds_left_ = 0.0;
};

}  // namespace gg::input
