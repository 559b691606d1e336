#pragma once

#include <SDL.h>

#include <optional>
#include <set>
#include <vector>

#include "sim/state/controls.hpp"
#include "ui/widgets.hpp"

namespace gg::app {

// The keyboard and the mouse together. Keys go by their position, not their letter, and are
// followed through events, so that a press shorter than a tick is not lost.
class Keyboard {
public:
    // Returns what the event means to a screen.
    std::vector<ui::Gesture> notice(const SDL_Event& event);

    // For the next tick. `ground_corner` is the point of the ground aimed at from pixel (0, 0).
    Controls take_controls(Vec2 ground_corner);

    std::optional<Vec2> pointer() const { return pointer_; }

    void forget_buttons();
    // A key let go in another window sends this one no event.
    void forget_all();

private:
    std::vector<ui::Gesture> notice_key(const SDL_KeyboardEvent& key);
    std::vector<ui::Gesture> notice_click(const SDL_MouseButtonEvent& click);
    void notice_wheel(const SDL_MouseWheelEvent& wheel);

    std::set<SDL_Scancode> keys_down_;
    std::set<SDL_Scancode> keys_tapped_;  // since the last tick
    Controls buttons_;
    std::optional<Uint32> last_wheel_ms_;
    std::optional<Vec2> pointer_;
};

}  // namespace gg::app
