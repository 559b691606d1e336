#include "tiled/pictures.hpp"

#include <algorithm>
#include <cassert>

#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

Vec2 swapped(Vec2 a) {
    return {a.y, a.x};
}

Vec2 flipped(Vec2 step, Cell cell) {
    if (cell.flip_diagonal) step = swapped(step);
    return {cell.flip_horizontal ? -step.x : step.x, cell.flip_vertical ? -step.y : step.y};
}

// A picture scaled and flipped about its middle, which lands on `centre`.
Transform centred(Vec2 centre, Cell cell, Vec2 picture_size, Vec2 scale) {
    const Vec2 right = flipped({scale.x, 0.0f}, cell);
    const Vec2 down = flipped({0.0f, scale.y}, cell);
    return {centre - (right * picture_size.x + down * picture_size.y) / 2.0f, right, down};
}

// A picture fitted to a box of `size` whose bottom-left corner is (0, 0).
Transform fitted(const Tileset& tileset, Cell cell, const Picture& shown, Vec2 size) {
    const Vec2 picture_size = size_of(shown.source);
    Vec2 scale{size.x / picture_size.x, size.y / picture_size.y};
    if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const Vec2 turned_size = cell.flip_diagonal ? swapped(size) : size;
    const Vec2 centre = Vec2{turned_size.x, -turned_size.y} / 2.0f;
    const Vec2 offset{tileset.tile_offset.x * scale.x, tileset.tile_offset.y * scale.y};
    return centred(centre + offset, cell, picture_size, scale);
}

std::int32_t frame_at(const std::vector<Frame>& frames, std::int64_t time_ms) {
    std::int64_t loop_ms = 0;
    for (const Frame& frame : frames) loop_ms += frame.duration_ms;

    // A frame with no duration is where Tiled stops the animation.
    const auto is_final = [](const Frame& frame) { return frame.duration_ms == 0; };
    const bool loops = loop_ms > 0 && std::none_of(frames.begin(), frames.end(), is_final);
    std::int64_t left_ms = loops ? time_ms % loop_ms : time_ms;
    for (const Frame& frame : frames) {
        if (is_final(frame) || left_ms < frame.duration_ms) return frame.tile;
        left_ms -= frame.duration_ms;
    }
    return frames.back().tile;
}

}  // namespace

bool has_tile(const Tileset& tileset, std::int32_t tile) {
    if (tileset.image) return tile < tileset.columns * tileset.rows;
    const auto found = tileset.tiles.find(tile);
    return found != tileset.tiles.end() && found->second.image;
}

Picture picture_of(const Map& map, Cell cell) {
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

Picture picture_at(const Map& map, Cell cell, std::int64_t time_ms) {
    const Tile* const tile = find_tile(map, cell);
    if (tile && !tile->animation.empty()) cell.tile = frame_at(tile->animation, time_ms);
    return picture_of(map, cell);
}

Transform flips_of(Cell cell, Vec2 picture_size) {
    const Vec2 turned_size = cell.flip_diagonal ? swapped(picture_size) : picture_size;
    return centred(turned_size / 2.0f, cell, picture_size, {1.0f, 1.0f});
}

Transform transform_of(const Map& map, const Layer& layer, int column, int row,
                       const Picture& shown) {
    const Cell cell = cell_at(map, layer, column, row);
    const Tileset& tileset = map.tilesets[cell.tileset];
    const Vec2 size =
        tileset.draws_at_grid_size ? cell_size(map) : size_of(picture_of(map, cell).source);

    Transform transform = fitted(tileset, cell, shown, size);
    const Box box = cell_box(map, layer, column, row);
    transform.origin += {box.min.x, box.max.y};
    return transform;
}

Transform transform_of(const Map& map, const Layer& layer, const Object& tile_object,
                       const Picture& shown) {
    const Tileset& tileset = map.tilesets[tile_object.cell.tileset];
    const Vec2 size = tile_object.size;
    const Vec2 anchor = tileset.object_anchor;
    const Vec2 bottom_left{-anchor.x * size.x, (1.0f - anchor.y) * size.y};

    const Transform upright = fitted(tileset, tile_object.cell, shown, size);
    const Vec2 turn = heading(tile_object.rotation_degrees);
    const Transform rotation{{}, turn, quarter_turn(turn)};
    return {
        layer.offset + tile_object.position + transformed(rotation, upright.origin + bottom_left),
        transformed(rotation, upright.right), transformed(rotation, upright.down)};
}

}  // namespace gg::tiled
