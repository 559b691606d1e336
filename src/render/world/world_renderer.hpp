#pragma once

#include "gfx/alpha_mask.hpp"
#include "gfx/compositor.hpp"
#include "render/canvas.hpp"
#include "render/draw_list.hpp"
#include "render/world/light_textures.hpp"
#include "render/world/scenery.hpp"

namespace gg::render {

// Creates a render target the size of the frame.
gfx::Texture new_frame_target(SDL_Renderer& renderer);

// Draws a DrawList and its level on the renderer's target, with shadows and lighting. It needs
// no shaders.
class WorldRenderer {
public:
    // The canvas and the level context must outlive this object.
    WorldRenderer(const Canvas& canvas, const LevelContext& context);

    // Draws everything except the threats.
    void draw_world(const DrawList& list, const RenderState& state);
    // Draws the threats. This is a separate call so that the caller can draw labels under them.
    // `labels` are the labels' boxes in frame pixels.
    void draw_threats(const DrawList& list, const RenderState& state, std::span<const Box> labels);

private:
    struct WorldPass;

    void draw_shadows(const WorldPass& pass);
    void draw_y_sorted(const WorldPass& pass);
    void draw_sorted_instance(const WorldPass& pass, const SpriteInstance& instance);
    void draw_fog(const WorldPass& pass, const Fog& fog);
    void draw_occluded(const WorldPass& pass);
    void draw_lighting(const WorldPass& pass);
    void draw_unlit_mask(const WorldPass& pass, bool has_characters);
    // The mask must hold the unlit sprites.
    void draw_darkness(const WorldPass& pass, float darkness);

    const Canvas* canvas_;
    Scenery scenery_;
    LightTextures light_textures_;
    gfx::Compositor compositor_;
    // The shadows, and then the lighting, use these as scratch space.
    gfx::Surface multiplied_layer_;
    gfx::Surface added_layer_;
    gfx::AlphaMask mask_;
};

}  // namespace gg::render
