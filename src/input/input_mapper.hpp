#pragma once

#include <optional>
#include <set>

#include "settings/bindings.hpp"
#include "sim/state/controls.hpp"
#include "ui/ui_event.hpp"

namespace gg::input {

// Maps one device's presses to a player's Controls, using the bindings. It tracks events instead of
// polling, so that a press shorter than a tick is not lost.
class InputMapper {
public:
    // Records a press, and returns the UI events that it causes.
    ui::UiEvents press(settings::Binding binding, const settings::Bindings& bindings);
    void release(settings::Binding binding) { down_.erase(binding); }

    // Returns the controls for the next tick, without the aim.
    Controls take_controls(const settings::Bindings& bindings);

    // Returns true if any gameplay key or button is held down.
    bool has_gameplay_input(const settings::Bindings& bindings) const;

    // Returns what the throw button throws: Button::Powerup or Button::Grenade.
    Button selected_throw() const { return selected_throw_; }

    // Makes the buttons that are held count only for movement until they are pressed again.
    void ignore_held_buttons();
    void release_all();

private:
    Buttons buttons_for(settings::InputAction action) const;

    std::set<settings::Binding> down_;
    std::set<settings::Binding> ignored_;  // held, but ignored until pressed again
    std::set<settings::Binding> tapped_;   // pressed since the last tick
    Button selected_throw_ = Button::Powerup;
    Button last_tick_throw_ = Button::Powerup;  // the selection as of the last tick
};

// Returns true if the key or button is bound to a gameplay action. Window actions, such as taking a
// screenshot, do not count.
bool is_gameplay_binding(settings::Binding binding, const settings::Bindings& bindings);

// Returns the menu navigation event for a key or button that is bound to a movement direction.
std::optional<ui::UiEvent> direction_event_for(settings::Binding binding,
                                               const settings::Bindings& bindings);

}  // namespace gg::input
