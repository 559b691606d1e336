#include "tiled/tile_image.hpp"

#include <algorithm>
#include <cassert>

#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

Vec2 transposed(Vec2 a) {
    return {a.y, a.x};
}

Vec2 flipped(Vec2 step, Cell cell) {
    if (cell.flip_diagonal) step = transposed(step);
    return {cell.flip_horizontal ? -step.x : step.x, cell.flip_vertical ? -step.y : step.y};
}

// Returns the transform that scales and flips an image about its centre, and puts that at `centre`.
Transform centred_transform(Vec2 centre, Cell cell, Vec2 image_size, Vec2 scale) {
    const Vec2 right = flipped({scale.x, 0.0f}, cell);
    const Vec2 down = flipped({0.0f, scale.y}, cell);
    return {centre - (right * image_size.x + down * image_size.y) / 2.0f, right, down};
}

// Returns the transform that fits an image to a box of `size` with its bottom-left corner at (0,
// 0).
Transform fitted_transform(const Tileset& tileset, Cell cell, const TileImage& image, Vec2 size) {
    const Vec2 image_size = size_of(image.source);
    Vec2 scale{size.x / image_size.x, size.y / image_size.y};
    if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const Vec2 flipped_size = cell.flip_diagonal ? transposed(size) : size;
    const Vec2 centre = Vec2{flipped_size.x, -flipped_size.y} / 2.0f;
    const Vec2 offset{tileset.tile_offset.x * scale.x, tileset.tile_offset.y * scale.y};
    return centred_transform(centre + offset, cell, image_size, scale);
}

std::int32_t frame_at(const std::vector<AnimationFrame>& frames, std::int64_t time_ms) {
    std::int64_t loop_ms = 0;
    for (const AnimationFrame& frame : frames) loop_ms += frame.duration_ms;

    // Tiled stops an animation at a frame whose duration is zero.
    const auto is_final = [](const AnimationFrame& frame) { return frame.duration_ms == 0; };
    const bool loops = loop_ms > 0 && std::none_of(frames.begin(), frames.end(), is_final);
    std::int64_t remaining_ms = loops ? time_ms % loop_ms : time_ms;
    for (const AnimationFrame& frame : frames) {
        if (is_final(frame) || remaining_ms < frame.duration_ms) return frame.tile;
        remaining_ms -= frame.duration_ms;
    }
    return frames.back().tile;
}

}  // namespace

bool has_tile(const Tileset& tileset, std::int32_t tile) {
    if (tileset.image) return tile < tileset.columns * tileset.rows;
    const auto found = tileset.tiles.find(tile);
    return found != tileset.tiles.end() && found->second.image;
}

TileImage tile_image_of(const Map& map, Cell cell) {
    assert(!cell.empty());
    const Tileset& tileset = map.tilesets[cell.tileset];
    if (!tileset.image) {
        const Tile& tile = tileset.tiles.at(cell.tile);
        return {tile.image.value(), tile.source};
    }
    const int column = cell.tile % tileset.columns;
    const int row = cell.tile / tileset.columns;
    return {*tileset.image,
            {tileset.margin + column * (tileset.tile_width + tileset.spacing),
             tileset.margin + row * (tileset.tile_height + tileset.spacing), tileset.tile_width,
             tileset.tile_height}};
}

TileImage tile_image_at(const Map& map, Cell cell, std::int64_t time_ms) {
    const Tile* const tile = find_tile(map, cell);
    if (tile && !tile->animation.empty()) cell.tile = frame_at(tile->animation, time_ms);
    return tile_image_of(map, cell);
}

Transform flip_transform(Cell cell, Vec2 image_size) {
    const Vec2 flipped_size = cell.flip_diagonal ? transposed(image_size) : image_size;
    return centred_transform(flipped_size / 2.0f, cell, image_size, {1.0f, 1.0f});
}

Transform transform_of(const Map& map, const Layer& layer, int column, int row,
                       const TileImage& image) {
    const Cell cell = cell_at(map, layer, column, row);
    const Tileset& tileset = map.tilesets[cell.tileset];
    const Vec2 size =
        tileset.draws_at_grid_size ? cell_size(map) : size_of(tile_image_of(map, cell).source);

    Transform transform = fitted_transform(tileset, cell, image, size);
    const Box box = cell_box(map, layer, column, row);
    transform.origin += {box.min.x, box.max.y};
    return transform;
}

Transform transform_of(const Map& map, const Layer& layer, const Object& tile_object,
                       const TileImage& image) {
    const Tileset& tileset = map.tilesets[tile_object.cell.tileset];
    const Vec2 size = tile_object.size;
    const Vec2 anchor = tileset.object_anchor;
    const Vec2 bottom_left{-anchor.x * size.x, (1.0f - anchor.y) * size.y};

    const Transform unrotated = fitted_transform(tileset, tile_object.cell, image, size);
    const Vec2 axis = unit_vector(tile_object.rotation_degrees);
    const Transform rotation{{}, axis, perpendicular(axis)};
    return {
        layer.offset + tile_object.position + transformed(rotation, unrotated.origin + bottom_left),
        transformed(rotation, unrotated.right), transformed(rotation, unrotated.down)};
}

}  // namespace gg::tiled
