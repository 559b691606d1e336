#pragma once

#include "gfx/sdl.hpp"

namespace gg::gfx {

// Blends whole layers onto the renderer's target. A GPU does this with blend modes. The software
// renderer is ten times slower at those than the functions of blending.hpp, and reading its pixels
// is only a copy, so its target is read, blended and written back.
class Compositor {
public:
    // The target and all layers must have this size. The renderer must outlive the compositor.
    Compositor(SDL_Renderer& renderer, int width, int height);

    // Multiplies the target by `layer`, which must itself be a render target.
    void multiply(SDL_Texture& layer);
    // Multiplies the target by `factor`, then adds `addend`.
    void multiply_and_add(SDL_Surface& factor, SDL_Surface& addend);

private:
    void read_target(SDL_Surface& pixels) const;
    void draw(SDL_Surface& pixels, SDL_Texture& through, SDL_BlendMode mode) const;

    SDL_Renderer* renderer_;
    Texture upload_;
    Texture second_upload_;  // GPU only; reusing the first would wait for the draw that reads it
    Surface target_pixels_;  // software only
    Surface layer_pixels_;   // software only
};

}  // namespace gg::gfx
