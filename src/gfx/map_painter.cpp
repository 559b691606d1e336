#include "gfx/map_painter.hpp"

#include <algorithm>
#include <cmath>

#include "tiled/limits.hpp"
#include "tiled/placement.hpp"
#include "tiled/tile_image.hpp"

namespace gg::gfx {
namespace {

// Returns a box that contains any tile of the tileset, relative to the bottom-left corner of a
// cell.
Box max_tile_bounds(const tiled::Map& map, const tiled::Tileset& tileset) {
    int longest_side = std::max(tileset.tile_width, tileset.tile_height);
    int shortest_side = std::min(tileset.tile_width, tileset.tile_height);
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.image) continue;
        longest_side = std::max({longest_side, tile.source.width, tile.source.height});
        shortest_side = std::min({shortest_side, tile.source.width, tile.source.height});
    }
    // Use one length for both axes, because a diagonal flip swaps them.
    if (tileset.draws_at_grid_size) longest_side = std::max(map.tile_width, map.tile_height);
    const auto side = static_cast<float>(longest_side);

    // The tile offset scales with the image when that is stretched to the grid or as an animation
    // frame.
    const float max_scale = side / static_cast<float>(std::max(shortest_side, 1));
    const Box offsets = bounds_of(Segment{{}, tileset.tile_offset * max_scale});
    return {offsets.min + Vec2{0.0f, -side}, offsets.max + Vec2{side, 0.0f}};
}

// Returns how far tiles can extend past their cells. Only tilesets used by tile layers count, so
// that a large backdrop placed as an object does not weaken culling.
Box overhang_of(const tiled::Map& map) {
    std::vector<bool> used(map.tilesets.size());
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Cell cell : layer.cells) {
            if (!cell.empty()) used[cell.tileset] = true;
        }
    }

    const Vec2 cell = cell_size(map);
    std::vector<Vec2> extents{Vec2{}};
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (!used[i]) continue;
        const Box tile_bounds = max_tile_bounds(map, map.tilesets[i]);
        extents.push_back(tile_bounds.min + Vec2{0.0f, cell.y});
        extents.push_back(tile_bounds.max - Vec2{cell.x, 0.0f});
    }
    return bounds_of(extents);
}

// Returns the region of a layer that is visible in the view.
SDL_Rect viewport_of(const tiled::Map& map, const tiled::Layer& layer, const MapView& view) {
    Vec2 corner = view.area.min;
    if (view.parallax) {
        const Vec2 from_origin = centre_of(view.area) - map.parallax_origin;
        corner -=
            {from_origin.x * (1.0f - layer.parallax.x), from_origin.y * (1.0f - layer.parallax.y)};
    }
    // Extreme parallax must not overflow an int.
    constexpr float kLimit = 2.0f * tiled::kMaxCoordinatePx;
    corner = clamped(corner, box_around({}, {kLimit, kLimit}));

    const auto round_px = [](float px) { return static_cast<int>(std::lround(px)); };
    const Vec2 size = size_of(view.area);
    return {round_px(corner.x), round_px(corner.y), round_px(size.x), round_px(size.y)};
}

BlitStyle style_of(const tiled::Layer& layer, float opacity = 1.0f) {
    return {layer.tint, layer.opacity * opacity, layer.blend};
}

Blit blit_of(const tiled::Map& map, const tiled::Layer& layer, int column, int row,
             std::int64_t time_ms) {
    const tiled::TileImage image = tile_image_at(map, cell_at(map, layer, column, row), time_ms);
    return {image, transform_of(map, layer, column, row, image)};
}

// The positions of an image layer's blits along one axis.
struct RepeatSpan {
    int first_px = 0;
    int end_px = 0;
    int step_px = 0;
    int copies = 1;  // copies of the image in each blit
};

RepeatSpan repeat_span(float offset_px, int image_px, bool repeats, int viewport_start,
                       int viewport_length) {
    // Repeat a tiny image within each blit, or filling the view would take thousands of blits.
    constexpr int kMinStepPx = 128;

    const auto start = static_cast<int>(std::floor(offset_px + 0.5f));
    if (!repeats) return {start, start + image_px, image_px};
    const int copies = (kMinStepPx + image_px - 1) / image_px;
    const int hidden_px = ((viewport_start - start) % image_px + image_px) % image_px;
    return {viewport_start - hidden_px, viewport_start + viewport_length, copies * image_px,
            copies};
}

}  // namespace

MapPainter::MapPainter(SDL_Renderer& renderer, const FileSystem& files, const tiled::Map& map)
    : map_(&map), overhang_(overhang_of(map)), blitter_(renderer, files, map.images) {}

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
    blitter_.draw(blit_of(*map_, layer, column, row, view.time_ms), style_of(layer),
                  viewport_of(*map_, layer, view));
}

void MapPainter::draw_object(const tiled::Layer& layer, const tiled::Object& object,
                             const MapView& view) const {
    if (!layer.visible || !object.visible || object.cell.empty()) return;
    const tiled::TileImage image = tile_image_at(*map_, object.cell, view.time_ms);
    blitter_.draw({image, transform_of(*map_, layer, object, image)},
                  style_of(layer, object.opacity), viewport_of(*map_, layer, view));
}

tiled::PixelRect MapPainter::cells_in_view(const tiled::Layer& layer, const MapView& view) const {
    const SDL_Rect viewport = viewport_of(*map_, layer, view);
    const Vec2 corner = Vec2{static_cast<float>(viewport.x), static_cast<float>(viewport.y)} -
                        cell_box(*map_, layer, 0, 0).min;
    const Vec2 from = corner - overhang_.max;
    const Vec2 to = corner + size_of(view.area) - overhang_.min;

    const Vec2 cell = cell_size(*map_);
    const auto index = [](float cells, int max) {
        return static_cast<int>(std::clamp(cells, 0.0f, static_cast<float>(max)));
    };
    const int left = index(std::floor(from.x / cell.x), map_->width);
    const int top = index(std::floor(from.y / cell.y), map_->height);
    const int right = index(std::ceil(to.x / cell.x), map_->width);
    const int bottom = index(std::ceil(to.y / cell.y), map_->height);
    return {left, top, right - left, bottom - top};
}

Surface MapPainter::copy_tile_pixels(tiled::Cell cell) const {
    const tiled::TileImage image = tiled::tile_image_of(*map_, cell);
    SDL_Rect area{0, 0, image.source.width, image.source.height};
    if (cell.flip_diagonal) std::swap(area.w, area.h);
    return blitter_.rasterize({image, flip_transform(cell, size_of(image.source))}, area);
}

void MapPainter::draw_tiles(const tiled::Layer& layer, const MapView& view) const {
    const tiled::PixelRect cells = cells_in_view(layer, view);
    const SDL_Rect viewport = viewport_of(*map_, layer, view);
    const BlitStyle style = style_of(layer);
    for (int down = 0; down < cells.height; ++down) {
        const int row = cells.y + (map_->draws_upward ? cells.height - 1 - down : down);
        for (int across = 0; across < cells.width; ++across) {
            const int column = cells.x + (map_->draws_leftward ? cells.width - 1 - across : across);
            if (cell_at(*map_, layer, column, row).empty()) continue;
            blitter_.draw(blit_of(*map_, layer, column, row, view.time_ms), style, viewport);
        }
    }
}

void MapPainter::draw_image(const tiled::Layer& layer, const MapView& view) const {
    if (!layer.image) return;
    const tiled::Image& layer_image = map_->images[*layer.image];
    const SDL_Rect viewport = viewport_of(*map_, layer, view);
    const RepeatSpan across =
        repeat_span(layer.offset.x, layer_image.width, layer.repeats_x, viewport.x, viewport.w);
    const RepeatSpan down =
        repeat_span(layer.offset.y, layer_image.height, layer.repeats_y, viewport.y, viewport.h);

    Blit blit{.tile = {*layer.image, {0, 0, layer_image.width, layer_image.height}},
              .copies_across = across.copies,
              .copies_down = down.copies};
    for (int y = down.first_px; y < down.end_px; y += down.step_px) {
        for (int x = across.first_px; x < across.end_px; x += across.step_px) {
            blit.transform.origin = {static_cast<float>(x), static_cast<float>(y)};
            blitter_.draw(blit, style_of(layer), viewport);
        }
    }
}

}  // namespace gg::gfx
