#pragma once

#include <filesystem>
#include <span>

#include "core/error.hpp"
#include "media/sdl.hpp"
#include "tiled/map.hpp"

namespace gg::media {

// Every surface here is in kPixelFormat. A new one is transparent.
Surface new_surface(int width, int height);
Surface load_image(const std::filesystem::path& path, const Where& named_at = {});
// An image of a map, embedded or not, with its transparent colour taken out.
Surface load_image(const tiled::Image& image);
void save_png(SDL_Surface& surface, const std::filesystem::path& path);

// The pixels of one row, each 0xAARRGGBB.
std::span<Uint32> pixel_row(SDL_Surface& surface, int y);
// Between straight colours, which files and textures hold, and colours multiplied by their alpha,
// which is what drawing onto a transparent surface leaves there.
void multiply_by_alpha(SDL_Surface& surface);
void divide_by_alpha(SDL_Surface& surface);
// Gives each pixel the colour it would have over white, and leaves its alpha as it is.
void whiten_translucent(SDL_Surface& surface);

// A texture that blends by its alpha.
Texture upload(SDL_Renderer& renderer, SDL_Surface& surface);

}  // namespace gg::media
