#pragma once

#include "view/canvas.hpp"
#include "view/picture.hpp"
#include "view/scenery.hpp"
#include "view/stencils.hpp"

namespace gg::view {

// Creates a render target the size of the frame.
media::Texture new_frame_target(SDL_Renderer& renderer);

// Draws a DrawList and its level on the renderer's target, with shadows and lighting. It needs
// render targets but no shaders.
class WorldPainter {
public:
    // The canvas and the level context must outlive this object.
    WorldPainter(const Canvas& canvas, const Stage& stage);

    // Draws everything except the threats.
    void paint(const Picture& picture, const Moment& moment);
    // Draws the threats. This is a separate call so that the caller can draw labels under them.
    // `labels` are the labels' boxes in frame pixels.
    void paint_threats(const Picture& picture, const Moment& moment, std::span<const Box> labels);

private:
    struct Pass;

    void paint_shadows(const Pass& pass);
    void paint_standing(const Pass& pass);
    void paint_figure(const Pass& pass, const Figure& figure);
    void paint_fog(const Pass& pass, const Fog& fog);
    void paint_hidden(const Pass& pass);
    void paint_light(const Pass& pass);
    void draw_mask(const Pass& pass);
    void blacken_mask();
    // Runs `callback` with the scratch layer as the target, then blends that layer onto the frame.
    template <class Callback>
    void through_layer(SDL_BlendMode mode, const Callback& callback);

    const Canvas* canvas_;
    Scenery scenery_;
    Stencils stencils_;
    media::Texture layer_;
    media::Texture mask_;  // white silhouettes of the unlit sprites
};

}  // namespace gg::view
