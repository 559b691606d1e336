#pragma once

#include <filesystem>

#include "core/error.hpp"
#include "media/sdl.hpp"

namespace gg::media {

// Every surface here is in kPixelFormat. A new one is transparent.
Surface new_surface(int width, int height);
Surface load_image(const std::filesystem::path& path, const Where& named_at = {});
void save_png(SDL_Surface& surface, const std::filesystem::path& path);

// A texture that blends by its alpha.
Texture upload(SDL_Renderer& renderer, SDL_Surface& surface);

}  // namespace gg::media
