#pragma once

#include <SDL.h>

#include <optional>

#include "input/input_mapper.hpp"
#include "settings/settings.hpp"

namespace gg::input {

// The keyboard and the mouse, treated as one device. Keys are identified by position, not by
// letter.
class Keyboard {
public:
    // Returns the UI events for an SDL event.
    ui::UiEvents handle_event(const SDL_Event& event, const settings::Bindings& bindings);

    // Returns the controls for the next tick. `ground_corner` is the map point that the mouse aims
    // at from pixel (0, 0).
    Controls take_controls(Vec2 ground_corner, const settings::Settings& settings);

    void update(double seconds) { mouse_still_seconds_ += seconds; }

    std::optional<Vec2> pointer() const { return pointer_; }
    double mouse_still_seconds() const { return mouse_still_seconds_; }
    // Returns true if the mouse has moved further in one stroke than an accidental nudge would move
    // it.
    bool has_mouse_moved() const;
    // Starts a new stroke, so that earlier movement does not count towards has_mouse_moved().
    void end_stroke() { stroke_start_ = pointer_; }
    InputMapper& mapper() { return mapper_; }
    const InputMapper& mapper() const { return mapper_; }

private:
    ui::UiEvents on_key(const SDL_KeyboardEvent& key, const settings::Bindings& bindings);
    ui::UiEvents on_motion(const SDL_MouseMotionEvent& motion);
    ui::UiEvents on_click(const SDL_MouseButtonEvent& click, const settings::Bindings& bindings);
    ui::UiEvents on_wheel(const SDL_MouseWheelEvent& wheel, const settings::Bindings& bindings);

    InputMapper mapper_;
    std::optional<Uint32> last_wheel_ms_;
    std::optional<Vec2> pointer_;
    std::optional<Vec2> stroke_start_;
    double mouse_still_seconds_ = 0.0;
};

}  // namespace gg::input
