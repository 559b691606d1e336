#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

#include "core/geometry.hpp"
#include "gfx/sdl.hpp"
#include "settings/settings.hpp"

namespace gg::app {

// The game's window. All is drawn on one small frame, which is then scaled once, unsmoothed.
// Mouse events arrive in the frame's pixels.
class Window {
public:
    // Throws if there is no display.
    Window(const std::string& title, const settings::Settings& settings);

    SDL_Renderer& renderer() const { return *renderer_; }
    // A file that cannot be read leaves the desktop's own icon.
    void set_icon(const std::filesystem::path& path);
    void apply(const settings::Settings& settings);
    bool is_minimised() const;
    // Keeps the pointer inside the window, for as long as that has the focus.
    void confine_pointer(bool confined);
    // A gamepad does not wake the desktop, so its screen saver has to be held off during play.
    static void inhibit_screen_saver(bool held);

    void begin_frame();
    // `draw_in_bars` may draw in the black bars round the frame, in pixels of the frame's size.
    // It is given the place of the frame's corner.
    void end_frame(const std::function<void(Vec2 corner)>& draw_in_bars = {});
    // The last frame drawn, unscaled.
    gfx::Surface capture_frame();

    // From one frame to the next, by the display or the frame cap.
    double frame_seconds() const;
    // Waits until it is time for the next frame.
    void wait_for_next_frame();

private:
    using Clock = std::chrono::steady_clock;

    // SDL itself, which must start before the members below and stop after them.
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
    Clock::time_point frame_due_{};
};

// Whether SDL's video, which must have been started, has only a stand-in for a display.
bool video_is_headless();

}  // namespace gg::app
