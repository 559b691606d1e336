#pragma once

#include <cstdint>

#include "tiled/map.hpp"

// Which pixels a tile shows, and where on the map they land. Drawing and collision both go by
// this, so they cannot disagree.
namespace gg::tiled {

// A part of one of Map::images.
struct Picture {
    std::size_t image = 0;
    PixelRect source{};
};

// Takes a point, measured from a picture's top-left corner, to the map.
struct Transform {
    Vec2 origin{};
    Vec2 right{1.0f, 0.0f};  // where a step of one pixel to the right in the picture leads
    Vec2 down{0.0f, 1.0f};
};

constexpr Vec2 transformed(const Transform& transform, Vec2 point) {
    return transform.origin + transform.right * point.x + transform.down * point.y;
}

constexpr Vec2 size_of(const PixelRect& rect) {
    return {static_cast<float>(rect.width), static_cast<float>(rect.height)};
}

bool has_tile(const Tileset& tileset, std::int32_t tile);
// Of a cell that is not empty.
Picture picture_of(const Map& map, Cell cell);
// The same, or the frame that its animation has reached.
Picture picture_at(const Map& map, Cell cell, std::int64_t time_ms);

// Only the cell's flips: the picture keeps its size, with its top-left corner at (0, 0).
Transform flips_of(Cell cell, Vec2 picture_size);

// `shown` is the tile's picture, or a frame, which is stretched to the size of the tile.
Transform transform_of(const Map& map, const Layer& layer, int column, int row,
                       const Picture& shown);
Transform transform_of(const Map& map, const Layer& layer, const Object& tile_object,
                       const Picture& shown);

}  // namespace gg::tiled
