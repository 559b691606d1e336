#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "media/sdl.hpp"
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

    void begin_frame();
    void end_frame();
    // The last frame drawn, unscaled.
    media::Surface take_picture();

    // From one frame to the next, by the display or the frame cap.
    double frame_seconds() const;
    // Waits until it is time for the next frame.
    void keep_pace();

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
    media::Owned<SDL_Window> window_;
    media::Owned<SDL_Renderer> renderer_;
    media::Texture frame_;
    bool software_ = false;
    bool vsync_ = false;
    int frame_cap_ = 0;
    Clock::time_point frame_due_{};
};

// Whether SDL's video, which must have been started, has only a stand-in for a display.
bool video_shows_nothing();

}  // namespace gg::app
