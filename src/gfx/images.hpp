#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "core/error.hpp"
#include "gfx/pixel_budget.hpp"
#include "gfx/sdl.hpp"
#include "tiled/map.hpp"

// Loads, converts and saves images as SDL surfaces.
namespace gg::gfx {

// These functions return surfaces in kPixelFormat. A new surface is transparent.
Surface new_surface(int width, int height);
Surface load_image(const FileSystem& files, const std::filesystem::path& path,
                   const SourceLocation& named_at = {});
Surface load_image(const FileSystem& files, const std::filesystem::path& path,
                   const SourceLocation& named_at, PixelBudget& budget);
// Loads a map's image, embedded or not, and makes its colour key transparent.
Surface load_image(const FileSystem& files, const tiled::Image& image);
// Copies a region of a surface of any format.
Surface copy_region(SDL_Surface& surface, const SDL_Rect& region);

// Keeps the file's own pixel format. A paletted image then takes a quarter of the memory.
Surface load_compact_image(const FileSystem& files, const std::filesystem::path& path,
                           const SourceLocation& named_at, PixelBudget& budget);
// Returns whether each of a map's images fits in the shared pixel budget. Throws InputError if one
// does not fit and is not optional.
std::vector<bool> drawable_images(const std::vector<tiled::Image>& images);

// Returns an RGB copy for saving. Blending leaves a finished frame slightly translucent.
Surface without_alpha(SDL_Surface& surface);
std::string encode_png(SDL_Surface& surface);
// Throws if `path` is a file other than a PNG.
void require_replaceable_png(const std::filesystem::path& path);
bool is_written_by_game(const std::filesystem::path& png);
// Calls require_replaceable_png first, and backs up an existing PNG that the game did not write.
void save_png(SDL_Surface& surface, const std::filesystem::path& path);
// A function like save_png, which may refuse more paths.
using PngWriter = std::function<void(SDL_Surface&, const std::filesystem::path&)>;

// Returns the pixels of one row, each as 0xAARRGGBB.
std::span<Uint32> pixel_row(SDL_Surface& surface, int y);
// Returns true if the region lies within the surface, and none of its pixels is translucent.
bool is_region_opaque(SDL_Surface& surface, const SDL_Rect& region);
// These convert between straight alpha, which files and textures use, and premultiplied alpha,
// which drawing onto a transparent surface produces.
void premultiply_alpha(SDL_Surface& surface);
void unpremultiply_alpha(SDL_Surface& surface);
// Gives each pixel the colour it would have over white, and leaves its alpha as it is.
void whiten_translucent(SDL_Surface& surface);

// Creates a texture with alpha blending enabled.
Texture create_texture(SDL_Renderer& renderer, SDL_Surface& surface);

// Returns an RGB copy for saving, enlarged `zoom` times.
Surface upscale_opaque(SDL_Surface& image, int zoom);

}  // namespace gg::gfx
