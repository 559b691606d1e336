#pragma once

#include "render/draw_list.hpp"
#include "render/sprites.hpp"
#include "support/playtest.hpp"

namespace gg::testing {

inline const render::SpriteSheets& shipped_sprites() {
    static const render::SpriteSheets sprites =
        render::load_sprites(asset_roots(shipped_library()));
    return sprites;
}

// The figures whose sprite's id begins with `prefix`.
inline std::vector<render::SpriteInstance> figures_of(std::vector<render::SpriteInstance> figures,
                                                      std::string_view prefix) {
    std::erase_if(figures, [prefix](const render::SpriteInstance& figure) {
        return !figure.pose.sprite.starts_with(prefix);
    });
    return figures;
}

// A playtest with its decor kept up, as the game's loop keeps it.
class PicturedPlaytest : public Playtest {
public:
    explicit PicturedPlaytest(std::string_view setup = {})
        : Playtest(setup), vfx(render::make_vfx_state(scene(), context())) {
        session.watcher.changed = [this](const Events& events) {
            render::spawn_vfx(vfx, events, scene(), context());
        };
        session.watcher.ticked = [this] { render::update_vfx(vfx, scene(), context()); };
    }

    render::RenderState render_state(float between = 1.0f) {
        return {scene(), context(), vfx, between};
    }
    render::DrawList picture() { return render::build_draw_list(render_state()); }
    render::SpriteInstance standing(std::string_view prefix) {
        return figures_of(picture().y_sorted, prefix).at(0);
    }

    render::VfxState vfx;
};

}  // namespace gg::testing
