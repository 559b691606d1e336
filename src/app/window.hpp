#pragma once

#include <string>

#include "media/sdl.hpp"

namespace gg::app {

// The game's window. All is drawn on one small frame, which is then scaled once, unsmoothed.
// Mouse events arrive in the frame's pixels.
class Window {
public:
    // Throws if there is no display.
    explicit Window(const std::string& title);

    SDL_Renderer& renderer() const { return *renderer_; }

    void begin_frame();
    // Shows the frame, and waits until it is time for the next.
    void end_frame();

    void toggle_full_screen();

private:
    // SDL itself, which must start before the members below and stop after them.
    struct Sdl {
        Sdl();
        Sdl(const Sdl&) = delete;
        Sdl& operator=(const Sdl&) = delete;
        ~Sdl();
    };

    void open(const std::string& title, Uint32 renderer_flags);

    Sdl sdl_;
    media::Owned<SDL_Window> window_;
    media::Owned<SDL_Renderer> renderer_;
    media::Texture frame_;
    Uint64 last_shown_ms_ = 0;
};

}  // namespace gg::app
