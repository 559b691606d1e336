#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "gfx/sdl.hpp"
#include "tiled/map.hpp"
#include "tiled/tile_image.hpp"

// Draws tile images flipped, scaled and rotated. SDL's renderers give different pixels for these
// transforms, and the software renderer is slow at them. So each transformed image is rasterised
// once and cached as a texture, and the renderer only makes plain copies.
namespace gg::gfx {

// A tile image and its transform to map coordinates.
struct Blit {
    tiled::TileImage tile{};
    tiled::Transform transform{};
    int copies_across = 1;  // the image can be repeated, edge to edge
    int copies_down = 1;
};

// How a blit is tinted and blended with the pixels under it.
struct BlitStyle {
    Color tint{};
    float opacity = 1.0f;
    tiled::Blend blend = tiled::Blend::Normal;
};

class TileBlitter {
public:
    TileBlitter(SDL_Renderer& renderer, const FileSystem& files,
                const std::vector<tiled::Image>& images);

    // `viewport` is the region of the map that the render target shows, in whole pixels.
    void draw(Blit blit, const BlitStyle& style, const SDL_Rect& viewport);

    // Returns the blit's pixels within `area` of the map, sampled at pixel centres (nearest
    // neighbour).
    Surface rasterize(const Blit& blit, const SDL_Rect& area) const;

private:
    // The cache key: image, source rectangle and copies, transform, blend mode, and whether it is
    // tinted.
    using BlitKey =
        std::tuple<std::size_t, std::array<int, 6>, std::array<float, 6>, tiled::Blend, bool>;

    // An image and a source rectangle.
    using TileKey = std::pair<std::size_t, std::array<int, 4>>;

    bool is_opaque(const tiled::TileImage& tile);
    Texture bake(const Blit& blit, const BlitStyle& style, const SDL_Rect& area) const;
    SDL_Texture& find_or_bake(const Blit& blit, const BlitStyle& style, const SDL_Rect& area);

    SDL_Renderer* renderer_;
    std::vector<Surface> surfaces_;  // one for each image; null if the image is skipped
    std::vector<Texture> textures_;
    std::map<TileKey, bool> opaque_tiles_;  // filled on first use
    std::map<BlitKey, Texture> cache_;
    std::size_t cached_pixels_ = 0;
};

}  // namespace gg::gfx
