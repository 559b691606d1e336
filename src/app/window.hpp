#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

#include "core/geometry.hpp"
#include "gfx/sdl.hpp"
#include "settings/settings.hpp"

namespace gg::app {

// The game's window. Everything is drawn on one small frame, which is then scaled once without
// smoothing. Mouse events arrive in the frame's pixels.
class Window {
public:
    // Throws if there is no display.
    Window(const std::string& title, const settings::Settings& settings);

    SDL_Renderer& renderer() const { return *renderer_; }
    // If the file cannot be read, the window keeps the default icon.
    void set_icon(const std::filesystem::path& path);
    void apply(const settings::Settings& settings);
    bool is_minimised() const;
    // Keeps the pointer inside the window while the window has the focus.
    void confine_pointer(bool confined);
    // A gamepad does not count as activity on the desktop, so the screen saver is inhibited during
    // play.
    static void inhibit_screen_saver(bool held);
    static void accept_text(bool accepts);

    void begin_frame();
    // `draw_in_bars` may draw in the black bars round the frame, at the frame's scale. It is given
    // the position of the frame's corner.
    void end_frame(const std::function<void(Vec2 corner)>& draw_in_bars = {});
    // Returns the last frame that was drawn, unscaled.
    gfx::Surface capture_frame();

    // Returns the time between frames, which the display or the frame cap sets.
    double frame_seconds() const;
    // Waits until it is time for the next frame.
    void wait_for_next_frame();

private:
    // Initialises SDL, which must start before the members below and stop after them.
    struct Sdl {
        Sdl();
        Sdl(const Sdl&) = delete;
        Sdl& operator=(const Sdl&) = delete;
        ~Sdl();
    };

    void open(const std::string& title, bool software);
    int refresh_rate() const;

    Sdl sdl_;
    gfx::Owned<SDL_Window> window_;
    gfx::Owned<SDL_Renderer> renderer_;
    gfx::Texture frame_;
    bool software_ = false;
    bool vsync_ = false;
    int frame_cap_ = 0;
    std::chrono::steady_clock::time_point frame_due_{};
};

// Returns true if SDL's video driver shows nothing. SDL's video must have been started.
bool video_is_headless();

}  // namespace gg::app
