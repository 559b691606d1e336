#pragma once

#include <filesystem>
#include <span>

#include "core/error.hpp"
#include "media/pixel_budget.hpp"
#include "media/sdl.hpp"
#include "tiled/map.hpp"

namespace gg::media {

// Each of these is in kPixelFormat. A new one is transparent.
Surface new_surface(int width, int height);
Surface load_image(const std::filesystem::path& path, const Where& named_at = {});
Surface load_image(const std::filesystem::path& path, const Where& named_at, PixelBudget& budget);
// An image of a map, embedded or not, with its transparent colour taken out.
Surface load_image(const tiled::Image& image);
// Of part of a surface of any format.
Surface copy_of(SDL_Surface& surface, const SDL_Rect& part);

// In the file's own format, which with a palette takes a quarter of the memory.
Surface load_compact_image(const std::filesystem::path& path, const Where& named_at,
                           PixelBudget& budget);
// Which of a map's images fit in memory together. It throws for one that does not, unless that one
// is optional.
std::vector<bool> drawable_images(const std::vector<tiled::Image>& images);

// A copy to save of a finished picture, which blending leaves a little short of opaque.
Surface without_alpha(SDL_Surface& surface);
std::string encode_png(SDL_Surface& surface);
// Throws if `path` is a file other than a PNG, or is an image that this command has read.
void require_replaceable_png(const std::filesystem::path& path);
// It makes that check too, and backs up a PNG that the game did not write.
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

// A copy to save, each pixel `zoom` wide.
Surface enlarged_opaque(SDL_Surface& picture, int zoom);

}  // namespace gg::media
