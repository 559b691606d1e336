#pragma once

#include <cstdint>
#include <vector>

#include "media/sdl.hpp"
#include "media/stamper.hpp"
#include "tiled/map.hpp"

// Draws a Tiled map as Tiled shows it.
namespace gg::media {

// The part of the map being drawn, and when.
struct MapView {
    Box area{};                // map pixels; its top-left corner lands on the target's (0, 0)
    std::int64_t time_ms = 0;  // picks the frame of animated tiles
    bool parallax = true;
};

class MapPainter {
public:
    // Loads the map's images. The renderer and the map must outlive the painter.
    MapPainter(SDL_Renderer& renderer, const tiled::Map& map);

    // A whole layer of any kind, unless it is hidden. The cost follows the view, not the map.
    void draw_layer(const tiled::Layer& layer, const MapView& view) const;

    // Single things, for callers that sort them among their own.
    void draw_cell(const tiled::Layer& layer, int column, int row, const MapView& view) const;
    void draw_object(const tiled::Layer& layer, const tiled::Object& object,
                     const MapView& view) const;

    // The cells of a tile layer that can show in the view, overhanging tiles included.
    tiled::PixelRect cells_in_view(const tiled::Layer& layer, const MapView& view) const;

    // A copy of a tile's pixels, flipped as the cell says, to make its shadow from.
    Surface picture_of(tiled::Cell cell) const;

private:
    void draw_tiles(const tiled::Layer& layer, const MapView& view) const;
    void draw_image(const tiled::Layer& layer, const MapView& view) const;

    const tiled::Map* map_;
    Box overhang_;             // how far past each edge of its cell a tile can reach
    mutable Stamper stamper_;  // drawing changes nothing but its cache
};

}  // namespace gg::media
