#pragma once

#include "gfx/sdl.hpp"

namespace gg::gfx {

struct ImageDifference {
    int pixels = 0;     // how many differ
    SDL_Rect bounds{};  // of those pixels
    Surface picture{};  // the actual image in dim grey, with those pixels in magenta
};

// Compares the colours of two images in kPixelFormat. A pixel that `expected` is too small to have
// differs.
ImageDifference compare_images(SDL_Surface& actual, SDL_Surface& expected);

}  // namespace gg::gfx
