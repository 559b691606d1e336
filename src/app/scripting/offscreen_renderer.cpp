#include "app/scripting/offscreen_renderer.hpp"

#include "app/user_data.hpp"
#include "gfx/images.hpp"

namespace gg::app {

OffscreenRenderer::OffscreenRenderer(Session& session) : session_(&session) {
    session.loop().add_listener(*this);
}

void OffscreenRenderer::on_next_level(const Simulation& simulation) {
    world_.reset();
    if (session_->assets().mods != assets_.mods) canvas_.reset();
    assets_ = session_->assets();
    vfx_ = render::make_vfx_state(simulation.game().scene, simulation.context());
}

void OffscreenRenderer::after_step(const Simulation& simulation, const Input& input,
                                   const Events& events) {
    render::spawn_vfx(vfx_, events, simulation.game().scene, simulation.context());
    if (input.passes_time) render::update_vfx(vfx_, simulation.game().scene, simulation.context());
}

gfx::Surface OffscreenRenderer::capture_frame(const ui::Screen& screen) {
    if (!renderer_) {
        frame_ = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
        renderer_ = gfx::take_ownership(SDL_CreateSoftwareRenderer(frame_.get()));
    }
    if (!canvas_) canvas_.emplace(*renderer_, asset_roots(assets_));
    if (!world_) world_.emplace(*canvas_, session_->context());

    const Game& game = session_->game();
    ui::MenuData data{.earned_in_game = session_->progress().achievements().log().earned};
    fill_progress_data(data, session_->progress().get(), session_->context().rules);
    ui::draw_frame(*canvas_, *world_, screen,
                   {.render_state = {game.scene, session_->context(), vfx_},
                    .game = game,
                    .menu_data = &data});
    SDL_RenderFlush(renderer_.get());
    return gfx::without_alpha(*frame_);
}

}  // namespace gg::app
