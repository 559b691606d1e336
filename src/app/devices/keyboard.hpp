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

    void let_pass(double seconds) { mouse_still_seconds_ += seconds; }

    std::optional<Vec2> pointer() const { return pointer_; }
    double mouse_still_seconds() const { return mouse_still_seconds_; }
    // Whether the mouse has gone further in one stroke than a knock on the desk would send it.
    bool is_mouse_swept() const;
    // What the mouse has moved so far no longer counts toward that.
    void end_stroke() { stroke_start_ = pointer_; }
    Hand& hand() { return hand_; }
    const Hand& hand() const { return hand_; }

private:
    ui::Gestures notice_key(const SDL_KeyboardEvent& key, const settings::Bindings& bindings);
    ui::Gestures notice_motion(const SDL_MouseMotionEvent& motion);
    ui::Gestures notice_click(const SDL_MouseButtonEvent& click,
                              const settings::Bindings& bindings);
    ui::Gestures notice_wheel(const SDL_MouseWheelEvent& wheel, const settings::Bindings& bindings);

    Hand hand_;
    std::optional<Uint32> last_wheel_ms_;
    std::optional<Vec2> pointer_;
    std::optional<Vec2> stroke_start_;
    double mouse_still_seconds_ = 0.0;
};

}  // namespace gg::app
