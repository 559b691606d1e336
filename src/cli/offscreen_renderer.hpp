#pragma once

#include <optional>

#include "session/session.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// Follows a session that has no display, so as to draw on demand the frame that a player would
// see. It loads no picture until it is first asked for one.
class OffscreenRenderer {
public:
    // The photographer must outlive the session that this is given to.
    Watcher watcher();

    gfx::Surface take_picture(const ui::Screen& screen);

private:
    gfx::Surface frame_;
    gfx::Owned<SDL_Renderer> renderer_;
    std::optional<render::Canvas> canvas_;
    std::optional<render::WorldRenderer> world_;

    AssetPaths library_;
    const LevelContext* context_ = nullptr;
    const Game* game_ = nullptr;
    render::VfxState vfx_;
};

}  // namespace gg::app
