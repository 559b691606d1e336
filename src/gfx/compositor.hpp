#pragma once

#include <vector>

#include "gfx/sdl.hpp"

namespace gg::gfx {

// Blends whole layers onto the renderer's target. A GPU does this with blend modes. The software
// renderer is ten times slower at those than the functions of blending.hpp, and reading its pixels
// is only a copy, so its target is read, blended and written back.
class Compositor {
public:
    // The target and all layers must have this size. The renderer must outlive the compositor.
    Compositor(SDL_Renderer& renderer, int width, int height);

    void multiply(SDL_Surface& factor);
    // Multiplies the target by `factor`, then adds `addend`.
    void multiply_and_add(SDL_Surface& factor, SDL_Surface& addend);

private:
    void read_target() const;
    void draw(SDL_Surface& pixels, SDL_BlendMode mode);

    SDL_Renderer* renderer_;
    // These are used in turn, because updating a texture waits for any draw that still reads it.
    std::vector<Texture> uploads_;
    std::size_t next_upload_ = 0;
    Surface target_pixels_;  // null unless the renderer is the software one
};

}  // namespace gg::gfx
