#pragma once

#include <SDL.h>

#include <optional>

#include "app/devices/hand.hpp"
#include "settings/settings.hpp"

namespace gg::app {

// The keyboard and the mouse together. Keys go by their position, not their letter.
class Keyboard {
public:
    // Returns what the event means to a screen.
    ui::Gestures notice(const SDL_Event& event, const settings::Bindings& bindings);

    // For the next tick. `ground_corner` is the point of the ground aimed at from pixel (0, 0).
    Controls take_controls(Vec2 ground_corner, const settings::Settings& settings);

    std::optional<Vec2> pointer() const { return pointer_; }
    Hand& hand() { return hand_; }

private:
    ui::Gestures notice_key(const SDL_KeyboardEvent& key, const settings::Bindings& bindings);
    ui::Gestures notice_click(const SDL_MouseButtonEvent& click,
                              const settings::Bindings& bindings);
    ui::Gestures notice_wheel(const SDL_MouseWheelEvent& wheel, const settings::Bindings& bindings);

    Hand hand_;
    std::optional<Uint32> last_wheel_ms_;
    std::optional<Vec2> pointer_;
};

}  // namespace gg::app
