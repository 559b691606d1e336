#pragma once

#include <cstdint>

#include "core/color.hpp"
#include "gfx/alpha_mask.hpp"
#include "gfx/sdl.hpp"

// Multiplies and adds surfaces in kPixelFormat. SDL 2 does these blends one channel at a time. The
// loops here treat every byte alike, so the compiler vectorises them, and they round as SDL does.
namespace gg::gfx {

// Multiplies two channels as if 255 were 1.
constexpr std::uint8_t channel_product(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(static_cast<std::uint16_t>(a * b) / UINT8_MAX);
}

// Ignores the colour's alpha, and makes the target opaque.
void fill_surface(SDL_Surface& target, Color color);
// Adds `image`, multiplied by `tint` and by the tint's alpha, with its top-left corner at `corner`.
// The image's own alpha is ignored.
void add_tinted(SDL_Surface& target, SDL_Surface& image, SDL_Point corner, Color tint);

// The layer or the mask of these functions must be the size of the target.
void multiply_by(SDL_Surface& target, SDL_Surface& layer);
void add_layer(SDL_Surface& target, SDL_Surface& layer);
// Blends `color` over the target, at the opacity of the mask. The target's alpha does not change.
void fill_masked(SDL_Surface& target, const AlphaMask& mask, Color color);

}  // namespace gg::gfx
