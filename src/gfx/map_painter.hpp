#pragma once

#include <cstdint>
#include <vector>

#include "gfx/sdl.hpp"
#include "gfx/tile_blitter.hpp"
#include "tiled/map.hpp"

// Draws a Tiled map as Tiled shows it.
namespace gg::gfx {

// The region of the map to draw, and the animation time.
struct MapView {
    Box area{};                // in map pixels; its top-left corner is drawn at (0, 0)
    std::int64_t time_ms = 0;  // picks the frame of animated tiles
    bool parallax = true;
};

class MapPainter {
public:
    // Loads the map's images. The renderer and the map must outlive the painter.
    MapPainter(SDL_Renderer& renderer, const FileSystem& files, const tiled::Map& map);

    // Draws a layer of any kind, unless it is hidden. The cost depends on the view's size, not the
    // map's.
    void draw_layer(const tiled::Layer& layer, const MapView& view) const;

    // These draw one cell or object, for callers that depth-sort them with their own sprites.
    void draw_cell(const tiled::Layer& layer, int column, int row, const MapView& view) const;
    void draw_object(const tiled::Layer& layer, const tiled::Object& object,
                     const MapView& view) const;

    // Returns the range of a tile layer's cells that may be visible, including overhanging tiles.
    tiled::PixelRect cells_in_view(const tiled::Layer& layer, const MapView& view) const;

    // Returns a copy of a tile's pixels with the cell's flips applied. Shadows are made from it.
    Surface copy_tile_pixels(tiled::Cell cell) const;

private:
    void draw_tiles(const tiled::Layer& layer, const MapView& view) const;
    void draw_image(const tiled::Layer& layer, const MapView& view) const;

    const tiled::Map* map_;
    Box overhang_;                 // how far past each edge of its cell a tile can reach
    mutable TileBlitter blitter_;  // mutable because drawing updates its cache
};

}  // namespace gg::gfx
