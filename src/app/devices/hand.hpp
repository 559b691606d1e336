#pragma once

#include <optional>
#include <set>

#include "settings/bindings.hpp"
#include "sim/state/controls.hpp"
#include "ui/gesture.hpp"

namespace gg::app {

// Maps one device's presses to a player's Controls, using the bindings. It tracks events instead of
// polling, so that a press shorter than a tick is not lost.
class Hand {
public:
    // Records a press, and returns the UI events that it causes.
    ui::Gestures press(settings::Binding binding, const settings::Bindings& bindings);
    void release(settings::Binding binding) { down_.erase(binding); }

    // Returns the controls for the next tick, without the aim.
    Controls take_controls(const settings::Bindings& bindings);

    // Returns true if any gameplay key or button is held down.
    bool is_playing(const settings::Bindings& bindings) const;

    // Returns what the throw button throws: Button::Powerup or Button::Grenade.
    Button throws() const { return throws_; }

    // Makes the buttons that are held count only for movement until they are pressed again.
    void forget_buttons();
    void forget_all();

private:
    Buttons buttons_for(settings::Action action) const;

    std::set<settings::Binding> down_;
    std::set<settings::Binding> spent_;   // held, but ignored until pressed again
    std::set<settings::Binding> tapped_;  // pressed since the last tick
    Button throws_ = Button::Powerup;
    Button throws_in_play_ = Button::Powerup;  // the selection as of the last tick
};

// Returns true if the key or button is bound to a gameplay action. Window actions, such as taking a
// screenshot, do not count.
bool plays(settings::Binding binding, const settings::Bindings& bindings);

// Returns the menu navigation event for a key or button that is bound to a movement direction.
std::optional<ui::Gesture> steering_of(settings::Binding binding,
                                       const settings::Bindings& bindings);

}  // namespace gg::app
