#pragma once

#include "support/playtest.hpp"
#include "view/picture.hpp"
#include "view/sprites.hpp"

namespace gg::testing {

inline const view::SpriteSheets& shipped_sprites() {
    static const view::SpriteSheets sprites = view::load_sprites(asset_roots(shipped_library()));
    return sprites;
}

// The figures whose sprite's id begins with `prefix`.
inline std::vector<view::Figure> figures_of(std::vector<view::Figure> figures,
                                            std::string_view prefix) {
    std::erase_if(figures, [prefix](const view::Figure& figure) {
        return !figure.pose.sprite.starts_with(prefix);
    });
    return figures;
}

// A playtest with its decor kept up, as the game's loop keeps it.
class PicturedPlaytest : public Playtest {
public:
    explicit PicturedPlaytest(std::string_view setup = {})
        : Playtest(setup), decor(view::new_decor(scene(), stage())) {
        session.watcher.changed = [this](const Events& events) {
            view::react(decor, events, scene(), stage());
        };
        session.watcher.ticked = [this] { view::advance(decor, scene(), stage()); };
    }

    view::Moment moment(float between = 1.0f) { return {scene(), stage(), decor, between}; }
    view::Picture picture() { return view::compose(moment()); }
    view::Figure standing(std::string_view prefix) {
        return figures_of(picture().standing, prefix).at(0);
    }

    view::Decor decor;
};

}  // namespace gg::testing
