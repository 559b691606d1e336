#pragma once

#include <optional>

#include "session/session.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// Listens to a session that has no display, and draws on demand the frame that a player would see.
// It loads no image until the first frame is asked for.
class OffscreenRenderer final : private GameListener {
public:
    // The session must outlive this object.
    explicit OffscreenRenderer(Session& session);
    ~OffscreenRenderer() override { session_->loop().remove_listener(*this); }

    gfx::Surface capture_frame(const ui::Screen& screen);

private:
    void on_game_started(const Simulation& simulation) override { on_next_level(simulation); }
    void on_next_level(const Simulation& simulation) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

    Session* session_;
    AssetPaths assets_;  // as they were when the level was entered

    gfx::Surface frame_;
    gfx::Owned<SDL_Renderer> renderer_;
    std::optional<render::Canvas> canvas_;
    std::optional<render::WorldRenderer> world_;
    render::VfxState vfx_;
};

}  // namespace gg::app
