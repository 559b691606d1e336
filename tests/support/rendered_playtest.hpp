#pragma once

#include "render/draw_list.hpp"
#include "render/sprites.hpp"
#include "support/playtest.hpp"

namespace gg::testing {

inline const render::SpriteSheets& shipped_sprites() {
    static const render::SpriteSheets sprites = render::load_sprites(asset_roots(shipped_assets()));
    return sprites;
}

// Returns the instances whose sprite id begins with `prefix`.
inline std::vector<render::SpriteInstance> sprites_with_prefix(
    std::vector<render::SpriteInstance> instances, std::string_view prefix) {
    std::erase_if(instances, [prefix](const render::SpriteInstance& instance) {
        return !instance.pose.sprite.starts_with(prefix);
    });
    return instances;
}

// A playtest that also updates its visual effects, as the window does.
class RenderedPlaytest : public Playtest, private GameListener {
public:
    explicit RenderedPlaytest(std::string_view setup = {})
        : Playtest(setup), vfx(render::make_vfx_state(scene(), context())) {
        session.loop().add_listener(*this);
    }

    render::RenderState render_state(float interpolation = 1.0f) {
        return {scene(), context(), vfx, interpolation};
    }
    render::DrawList draw_list() { return render::build_draw_list(render_state()); }
    render::SpriteInstance first_sprite(std::string_view prefix) {
        return sprites_with_prefix(draw_list().y_sorted, prefix).at(0);
    }

    render::VfxState vfx;

private:
    void after_step(const Simulation& /*simulation*/, const Input& input,
                    const Events& events) override {
        render::spawn_vfx(vfx, events, scene(), context());
        if (input.passes_time) render::update_vfx(vfx, scene(), context());
    }
};

}  // namespace gg::testing
