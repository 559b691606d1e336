#pragma once

#include <optional>
#include <set>

#include "settings/bindings.hpp"
#include "sim/state/controls.hpp"
#include "ui/gesture.hpp"

namespace gg::app {

// Turns one device's presses into a player's controls, by the bindings. It follows events, so
// that a press shorter than a tick is not lost.
class Hand {
public:
    // Returns what the press means to a screen.
    ui::Gestures press(settings::Binding binding, const settings::Bindings& bindings);
    void release(settings::Binding binding) { down_.erase(binding); }

    // For the next tick, with no aim.
    Controls take_controls(const settings::Bindings& bindings);

    // Whether anything that plays is held down.
    bool is_playing(const settings::Bindings& bindings) const;

    // What the throw button throws: Button::Powerup or Button::Grenade.
    Button throws() const { return throws_; }

    // Until it is pressed again, what is held now counts only for moving.
    void forget_buttons();
    void forget_all();

private:
    Buttons buttons_for(settings::Action action) const;

    std::set<settings::Binding> down_;
    std::set<settings::Binding> spent_;   // down, but forgotten
    std::set<settings::Binding> tapped_;  // since the last tick
    Button throws_ = Button::Powerup;
    Button throws_in_play_ = Button::Powerup;  // as of the last tick
};

// Whether a key or button does anything in play. One that works the window, such as the screenshot
// key, does not.
bool plays(settings::Binding binding, const settings::Bindings& bindings);

// What a key or button that is bound to a direction means to a menu.
std::optional<ui::Gesture> steering_of(settings::Binding binding,
                                       const settings::Bindings& bindings);

}  // namespace gg::app
