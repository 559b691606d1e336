#include "app/headless/photographer.hpp"

#include <iostream>

#include "media/images.hpp"

namespace gg::app {

namespace {

std::shared_ptr<ui::Screen> screen_of(autoplay::ScreenChoice choice, const Game& game,
                                      PlayerIndex player) {
    if (choice == autoplay::ScreenChoice::Bag) return ui::bag_screen(player);
    return choice == autoplay::ScreenChoice::Pause ? ui::pause_screen() : ui::screen_for(game.mode);
}

}  // namespace

autoplay::Watcher Photographer::watcher() {
    const auto entered = [this](const Library& library, const Stage& stage, const Game& game) {
        world_.reset();
        if (library.mods != library_.mods) canvas_.reset();
        library_ = library;
        stage_ = &stage;
        game_ = &game;
        decor_ = view::new_decor(game.scene, stage);
    };
    return {
        .entered = entered,
        .jumped = [this] { decor_ = view::new_decor(game_->scene, *stage_); },
        .changed =
            [this](const Events& events) { view::react(decor_, events, game_->scene, *stage_); },
        .ticked = [this] { view::advance(decor_, game_->scene, *stage_); },
        .screenshot =
            [this](const std::filesystem::path& path, autoplay::ScreenChoice choice,
                   PlayerIndex player) {
                media::save_png(*take_picture(*screen_of(choice, *game_, player)), path);
            },
        .warn = [](const std::string& warning) { std::cerr << warning << '\n'; }};
}

media::Surface Photographer::take_picture(const ui::Screen& screen) {
    if (!renderer_) {
        frame_ = media::new_surface(view::kFrameWidth, view::kFrameHeight);
        renderer_ = media::own(SDL_CreateSoftwareRenderer(frame_.get()));
    }
    if (!canvas_) canvas_.emplace(*renderer_, asset_roots(library_));
    if (!world_) world_.emplace(*canvas_, *stage_);

    ui::draw_frame(*canvas_, *world_, screen,
                   {.moment = {game_->scene, *stage_, decor_}, .game = *game_});
    SDL_RenderFlush(renderer_.get());
    return media::without_alpha(*frame_);
}

}  // namespace gg::app
