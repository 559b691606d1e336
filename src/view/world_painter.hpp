#pragma once

#include "view/canvas.hpp"
#include "view/picture.hpp"
#include "view/scenery.hpp"
#include "view/stencils.hpp"

namespace gg::view {

// A texture of the frame's size that can be drawn on.
media::Texture new_frame_target(SDL_Renderer& renderer);

// Paints a Picture and its level onto the renderer's target, with shadows and light. It needs
// render targets but no shaders.
class WorldPainter {
public:
    // The canvas and the stage must outlive it.
    WorldPainter(const Canvas& canvas, const Stage& stage);

    // All but the threats.
    void paint(const Picture& picture, const Moment& moment);
    // Apart, so that the caller can put labels under them. Those are boxes in the frame.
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
    // Draws on the spare layer, then lays that over the frame.
    template <class Draw>
    void through_layer(SDL_BlendMode mode, const Draw& draw);

    const Canvas* canvas_;
    Scenery scenery_;
    Stencils stencils_;
    media::Texture layer_;
    media::Texture mask_;  // the shapes of the bright figures, in white
};

}  // namespace gg::view
