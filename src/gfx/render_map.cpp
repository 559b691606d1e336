#include "gfx/render_map.hpp"

#include <fmt/format.h>

#include "gfx/images.hpp"
#include "gfx/map_painter.hpp"
#include "tiled/limits.hpp"
#include "tiled/placement.hpp"

namespace gg::gfx {
namespace {

Surface new_canvas(const tiled::Map& map) {
    const int width = map.width * map.tile_width;
    const int height = map.height * map.tile_height;
    const std::string message = fmt::format("the picture would be {} x {} px", width, height);
    if (width > tiled::kMaxImageSidePx || height > tiled::kMaxImageSidePx) {
        throw InputError(map.where, fmt::format("{}; the limit for images is {} px a side", message,
                                                tiled::kMaxImageSidePx));
    }
    try {
        return new_surface(width, height);
    } catch (const std::runtime_error&) {
        throw InputError(map.where, message + ", too large for the available memory");
    }
}

}  // namespace

Surface render_map(const FileSystem& files, const tiled::Map& map) {
    Surface canvas = new_canvas(map);
    const Owned<SDL_Renderer> renderer = take_ownership(SDL_CreateSoftwareRenderer(canvas.get()));
    const MapPainter painter(*renderer, files, map);
    const MapView view{.area = bounds_of(map), .parallax = false};
    for (const tiled::Layer& layer : map.layers) painter.draw_layer(layer, view);
    SDL_RenderFlush(renderer.get());
    unpremultiply_alpha(*canvas);
    return canvas;
}

}  // namespace gg::gfx
