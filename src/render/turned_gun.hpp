#pragma once

#include "gfx/sdl.hpp"

namespace gg::render {

// The number of directions that the game's own held guns have.
inline constexpr int kGunDirections = 32;

// Makes one direction of a held gun from a picture of it that points right. The result is square,
// with the pivot at its centre and the end of the barrel `muzzle_px` from there.
gfx::Surface turn_gun(SDL_Surface& picture, int muzzle_px, int direction);

}  // namespace gg::render
