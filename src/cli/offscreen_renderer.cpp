#include "cli/offscreen_renderer.hpp"

#include <iostream>

#include "app/commands.hpp"
#include "gfx/images.hpp"

namespace gg::app {

namespace {

std::shared_ptr<ui::Screen> screen_of(ScreenChoice choice, const Game& game, PlayerIndex player) {
    if (choice == ScreenChoice::Inventory) return ui::bag_screen(player);
    return choice == ScreenChoice::Pause ? ui::pause_screen() : ui::screen_for(game.mode);
}

}  // namespace

Watcher OffscreenRenderer::watcher() {
    const auto entered = [this](const AssetPaths& assets, const LevelContext& context,
                                const Game& game) {
        world_.reset();
        if (assets.mods != library_.mods) canvas_.reset();
        library_ = assets;
        context_ = &context;
        game_ = &game;
        vfx_ = render::make_vfx_state(game.scene, context);
    };
    return {.entered = entered,
            .jumped = [this] { vfx_ = render::make_vfx_state(game_->scene, *context_); },
            .changed =
                [this](const Events& events) {
                    render::spawn_vfx(vfx_, events, game_->scene, *context_);
                },
            .ticked = [this] { render::update_vfx(vfx_, game_->scene, *context_); },
            .screenshot =
                [this](const std::filesystem::path& path, ScreenChoice choice, PlayerIndex player) {
                    save_png(*take_picture(*screen_of(choice, *game_, player)), path);
                },
            .warn = [](const std::string& warning) { std::cerr << warning << '\n'; }};
}

gfx::Surface OffscreenRenderer::take_picture(const ui::Screen& screen) {
    if (!renderer_) {
        frame_ = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
        renderer_ = gfx::take_ownership(SDL_CreateSoftwareRenderer(frame_.get()));
    }
    if (!canvas_) canvas_.emplace(*renderer_, asset_roots(library_));
    if (!world_) world_.emplace(*canvas_, *context_);

    ui::draw_frame(*canvas_, *world_, screen,
                   {.render_state = {game_->scene, *context_, vfx_}, .game = *game_});
    SDL_RenderFlush(renderer_.get());
    return gfx::without_alpha(*frame_);
}

}  // namespace gg::app
