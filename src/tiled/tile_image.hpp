#pragma once

#include <cstdint>

#include "tiled/map.hpp"

// Finds a tile's source pixels and their transform to map coordinates. Drawing and collision both
// use these functions, so they always agree.
namespace gg::tiled {

// A region of one of Map::images.
struct TileImage {
    std::size_t image = 0;
    PixelRect source{};
};

// An affine transform from image coordinates (origin at the top left) to map coordinates.
struct Transform {
    Vec2 origin{};
    Vec2 right{1.0f, 0.0f};  // the image's x axis, in map pixels for each image pixel
    Vec2 down{0.0f, 1.0f};
};

constexpr Vec2 transformed(const Transform& transform, Vec2 point) {
    return transform.origin + transform.right * point.x + transform.down * point.y;
}

constexpr Vec2 size_of(const PixelRect& rect) {
    return {static_cast<float>(rect.width), static_cast<float>(rect.height)};
}

bool has_tile(const Tileset& tileset, std::int32_t tile);
// The cell must not be empty.
TileImage tile_image_of(const Map& map, Cell cell);
// Like tile_image_of, but returns the current frame of an animated tile.
TileImage tile_image_at(const Map& map, Cell cell, std::int64_t time_ms);

// Returns a transform with only the cell's flips. The image keeps its size, and its top-left corner
// stays at (0, 0).
Transform flip_transform(Cell cell, Vec2 image_size);

// `image` is the tile's own image or an animation frame. It is stretched to the tile's size.
Transform transform_of(const Map& map, const Layer& layer, int column, int row,
                       const TileImage& image);
Transform transform_of(const Map& map, const Layer& layer, const Object& tile_object,
                       const TileImage& image);

}  // namespace gg::tiled
