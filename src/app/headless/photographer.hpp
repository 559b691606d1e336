#pragma once

#include <optional>

#include "autoplay/session.hpp"
#include "ui/screens.hpp"

namespace gg::app {

// Follows a session that has no display, so as to draw on demand the frame that a player would
// see. It loads no picture until it is first asked for one.
class Photographer {
public:
    // The photographer must outlive the session that this is given to.
    autoplay::Watcher watcher();

    media::Surface take_picture(const ui::Screen& screen);

private:
    media::Surface frame_;
    media::Owned<SDL_Renderer> renderer_;
    std::optional<view::Canvas> canvas_;
    std::optional<view::WorldPainter> world_;

    Library library_;
    const Stage* stage_ = nullptr;
    const Game* game_ = nullptr;
    view::Decor decor_;
};

}  // namespace gg::app
