#include "media/map_painter.hpp"

#include <algorithm>
#include <cmath>

#include "tiled/limits.hpp"
#include "tiled/pictures.hpp"
#include "tiled/placement.hpp"

namespace gg::media {
namespace {

// The box, from the bottom-left corner of a cell, that any tile of the tileset stays within.
Box reach_of(const tiled::Map& map, const tiled::Tileset& tileset) {
    int longest_side = std::max(tileset.tile_width, tileset.tile_height);
    int shortest_side = std::min(tileset.tile_width, tileset.tile_height);
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.image) continue;
        longest_side = std::max({longest_side, tile.source.width, tile.source.height});
        shortest_side = std::min({shortest_side, tile.source.width, tile.source.height});
    }
    // One length for both axes, since a diagonal flip swaps them.
    if (tileset.draws_at_grid_size) longest_side = std::max(map.tile_width, map.tile_height);
    const auto side = static_cast<float>(longest_side);

    // The offset is scaled with a picture that is stretched: to the grid, or as a frame.
    const float greatest_scale = side / static_cast<float>(std::max(shortest_side, 1));
    const Box shifts = bounds_of(Segment{{}, tileset.tile_offset * greatest_scale});
    return {shifts.min + Vec2{0.0f, -side}, shifts.max + Vec2{side, 0.0f}};
}

// Only of the tilesets that tile layers use: a backdrop placed as an object should cost nothing.
Box overhang_of(const tiled::Map& map) {
    std::vector<bool> used(map.tilesets.size());
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Cell cell : layer.cells) {
            if (!cell.empty()) used[cell.tileset] = true;
        }
    }

    const Vec2 cell = cell_size(map);
    std::vector<Vec2> reaches{Vec2{}};
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (!used[i]) continue;
        const Box reach = reach_of(map, map.tilesets[i]);
        reaches.push_back(reach.min + Vec2{0.0f, cell.y});
        reaches.push_back(reach.max - Vec2{cell.x, 0.0f});
    }
    return bounds_of(reaches);
}

// The part of a layer that the view shows.
SDL_Rect window_of(const tiled::Map& map, const tiled::Layer& layer, const MapView& view) {
    Vec2 corner = view.area.min;
    if (view.parallax) {
        const Vec2 from_origin = centre_of(view.area) - map.parallax_origin;
        corner -=
            {from_origin.x * (1.0f - layer.parallax.x), from_origin.y * (1.0f - layer.parallax.y)};
    }
    // Wild parallax must not take it past what an int holds.
    constexpr float kFarthest = 2.0f * tiled::kFarthestPx;
    corner = clamped(corner, box_around({}, {kFarthest, kFarthest}));

    const auto whole = [](float px) { return static_cast<int>(std::lround(px)); };
    const Vec2 size = size_of(view.area);
    return {whole(corner.x), whole(corner.y), whole(size.x), whole(size.y)};
}

Ink ink_of(const tiled::Layer& layer, float opacity = 1.0f) {
    return {layer.tint, layer.opacity * opacity, layer.blend};
}

Stamp stamp_of(const tiled::Map& map, const tiled::Layer& layer, int column, int row,
               std::int64_t time_ms) {
    const tiled::Picture picture = picture_at(map, cell_at(map, layer, column, row), time_ms);
    return {picture, transform_of(map, layer, column, row, picture)};
}

// Where the stamps of an image layer go along one axis.
struct Run {
    int first_px = 0;
    int end_px = 0;
    int step_px = 0;
    int copies = 1;  // of the image in each stamp
};

Run run_of(float offset_px, int image_px, bool repeats, int window_start, int window_length) {
    // A tiny image is laid many to a stamp, or it would take thousands to fill the view.
    constexpr int kShortestStepPx = 128;

    const auto start = static_cast<int>(std::floor(offset_px + 0.5f));
    if (!repeats) return {start, start + image_px, image_px};
    const int copies = (kShortestStepPx + image_px - 1) / image_px;
    const int hidden_px = ((window_start - start) % image_px + image_px) % image_px;
    return {window_start - hidden_px, window_start + window_length, copies * image_px, copies};
}

}  // namespace

MapPainter::MapPainter(SDL_Renderer& renderer, const tiled::Map& map)
    : map_(&map), overhang_(overhang_of(map)), stamper_(renderer, map.images) {}

void MapPainter::draw_layer(const tiled::Layer& layer, const MapView& view) const {
    if (!layer.visible) return;
    switch (layer.kind) {
        case tiled::LayerKind::Tiles:
            draw_tiles(layer, view);
            break;
        case tiled::LayerKind::Objects:
            for (const tiled::Object& object : layer.objects) draw_object(layer, object, view);
            break;
        case tiled::LayerKind::Image:
            draw_image(layer, view);
            break;
    }
}

void MapPainter::draw_cell(const tiled::Layer& layer, int column, int row,
                           const MapView& view) const {
    if (!layer.visible || cell_at(*map_, layer, column, row).empty()) return;
    stamper_.draw(stamp_of(*map_, layer, column, row, view.time_ms), ink_of(layer),
                  window_of(*map_, layer, view));
}

void MapPainter::draw_object(const tiled::Layer& layer, const tiled::Object& object,
                             const MapView& view) const {
    if (!layer.visible || !object.visible || object.cell.empty()) return;
    const tiled::Picture picture = picture_at(*map_, object.cell, view.time_ms);
    stamper_.draw({picture, transform_of(*map_, layer, object, picture)},
                  ink_of(layer, object.opacity), window_of(*map_, layer, view));
}

tiled::PixelRect MapPainter::cells_in_view(const tiled::Layer& layer, const MapView& view) const {
    const SDL_Rect window = window_of(*map_, layer, view);
    const Vec2 corner = Vec2{static_cast<float>(window.x), static_cast<float>(window.y)} -
                        cell_box(*map_, layer, 0, 0).min;
    const Vec2 from = corner - overhang_.max;
    const Vec2 to = corner + size_of(view.area) - overhang_.min;

    const Vec2 cell = cell_size(*map_);
    const auto index = [](float cells, int most) {
        return static_cast<int>(std::clamp(cells, 0.0f, static_cast<float>(most)));
    };
    const int left = index(std::floor(from.x / cell.x), map_->width);
    const int top = index(std::floor(from.y / cell.y), map_->height);
    const int right = index(std::ceil(to.x / cell.x), map_->width);
    const int bottom = index(std::ceil(to.y / cell.y), map_->height);
    return {left, top, right - left, bottom - top};
}

Surface MapPainter::picture_of(tiled::Cell cell) const {
    const tiled::Picture picture = tiled::picture_of(*map_, cell);
    SDL_Rect area{0, 0, picture.source.width, picture.source.height};
    if (cell.flip_diagonal) std::swap(area.w, area.h);
    return stamper_.pixels_of({picture, flips_of(cell, size_of(picture.source))}, area);
}

void MapPainter::draw_tiles(const tiled::Layer& layer, const MapView& view) const {
    const tiled::PixelRect cells = cells_in_view(layer, view);
    const SDL_Rect window = window_of(*map_, layer, view);
    const Ink ink = ink_of(layer);
    for (int down = 0; down < cells.height; ++down) {
        const int row = cells.y + (map_->draws_upward ? cells.height - 1 - down : down);
        for (int across = 0; across < cells.width; ++across) {
            const int column = cells.x + (map_->draws_leftward ? cells.width - 1 - across : across);
            if (cell_at(*map_, layer, column, row).empty()) continue;
            stamper_.draw(stamp_of(*map_, layer, column, row, view.time_ms), ink, window);
        }
    }
}

void MapPainter::draw_image(const tiled::Layer& layer, const MapView& view) const {
    if (!layer.image) return;
    const tiled::Image& image = map_->images[*layer.image];
    const SDL_Rect window = window_of(*map_, layer, view);
    const Run across = run_of(layer.offset.x, image.width, layer.repeats_x, window.x, window.w);
    const Run down = run_of(layer.offset.y, image.height, layer.repeats_y, window.y, window.h);

    Stamp stamp{.picture = {*layer.image, {0, 0, image.width, image.height}},
                .copies_across = across.copies,
                .copies_down = down.copies};
    for (int y = down.first_px; y < down.end_px; y += down.step_px) {
        for (int x = across.first_px; x < across.end_px; x += across.step_px) {
            stamp.transform.origin = {static_cast<float>(x), static_cast<float>(y)};
            stamper_.draw(stamp, ink_of(layer), window);
        }
    }
}

}  // namespace gg::media
