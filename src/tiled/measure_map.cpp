#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "platform/files.hpp"
#include "tiled/limits.hpp"
#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace {

// The sizes of a map's layers, gathered from their attributes without decoding any tile data.
struct LayerTotals {
    bool infinite = false;
    std::optional<PixelRect> extent{};  // in tiles; grows with each chunk of an infinite map
    std::size_t decompressed_bytes = 0;
    std::size_t objects = 0;
    std::vector<xml::Element> tile_layers{};
};

PixelRect rect_union(const PixelRect& a, const PixelRect& b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

void measure_block(LayerTotals& totals, const CellBlock& block, const xml::Element& layer) {
    const PixelRect extent = rect_union(totals.extent.value_or(block.area), block.area);
    if (!totals.infinite && extent != totals.extent) {
        throw InputError(layer.where(),
                         fmt::format("the layer's size of {} x {} tiles does not fit in the map's "
                                     "{} x {}",
                                     block.area.width, block.area.height, totals.extent->width,
                                     totals.extent->height));
    }
    if (extent.width > kMaxSideTiles || extent.height > kMaxSideTiles) {
        throw InputError(block.element.where(),
                         fmt::format("the chunks span {} x {} tiles; the limit is {} x {}",
                                     extent.width, extent.height, kMaxSideTiles, kMaxSideTiles));
    }
    totals.extent = extent;
}

void measure_tile_layer(LayerTotals& totals, const xml::Element& layer, const ReadContext& ctx) {
    totals.tile_layers.push_back(layer);
    const std::optional<xml::Element> data = layer.child("data");
    const bool is_compressed = data && !data->text("compression").empty();

    for (const CellBlock& block : find_blocks(ctx, layer)) {
        measure_block(totals, block, layer);
        if (!is_compressed) continue;
        totals.decompressed_bytes += sizeof(std::uint32_t) * block.area.width * block.area.height;
        if (totals.decompressed_bytes > kMaxFileBytes) {
            throw InputError(layer.where(),
                             fmt::format("the tile layers unpack to more than the limit of {} MiB "
                                         "a file",
                                         kMaxFileBytes >> 20));
        }
    }
}

void measure_object_layer(LayerTotals& totals, const xml::Element& layer) {
    for (const xml::Element& object : layer.children("object")) {
        if (++totals.objects > kMaxObjects) {
            throw InputError(
                object.where(),
                fmt::format("there are more than the limit of {} objects", kMaxObjects));
        }
    }
}

void measure_group(LayerTotals& totals, const xml::Element& group, const ReadContext& ctx,
                   int depth) {
    if (depth > kMaxNestingDepth) {
        throw InputError(
            group.where(),
            fmt::format("groups are nested deeper than the limit of {} levels", kMaxNestingDepth));
    }
    for (const xml::Element& child : group.children()) {
        if (child.name() == "layer") measure_tile_layer(totals, child, ctx);
        if (child.name() == "objectgroup") measure_object_layer(totals, child);
        if (child.name() == "group") measure_group(totals, child, ctx, depth + 1);
    }
}

bool is_too_far(int first_tile, int tiles, int tile_px) {
    const std::int64_t farthest_tile = std::max(std::abs(first_tile), std::abs(first_tile + tiles));
    return farthest_tile * tile_px > kMaxCoordinatePx;
}

}  // namespace

void measure_map(ReadContext& ctx, const xml::Element& root) {
    Map& map = ctx.map;
    map.tile_width = root.require("tilewidth").as_int(1, kMaxImageSidePx);
    map.tile_height = root.require("tileheight").as_int(1, kMaxImageSidePx);

    LayerTotals totals{.infinite = ctx.infinite};
    if (!ctx.infinite) {
        map.width = read_side_tiles(root.require("width"));
        map.height = read_side_tiles(root.require("height"));
        totals.extent = PixelRect{0, 0, map.width, map.height};
    }
    measure_group(totals, root, ctx, 0);

    // An infinite map without chunks is one cell in size, as in Tiled.
    const PixelRect extent = totals.extent.value_or(PixelRect{0, 0, 1, 1});
    map.first_column = extent.x;
    map.first_row = extent.y;
    map.width = extent.width;
    map.height = extent.height;
    if (is_too_far(extent.x, extent.width, map.tile_width) ||
        is_too_far(extent.y, extent.height, map.tile_height)) {
        throw InputError(root.where(),
                         fmt::format("the map reaches past the limit of {} px from its origin",
                                     kMaxCoordinatePx));
    }
    for (const xml::Element& layer : totals.tile_layers) {
        charge_memory(ctx, sizeof(Cell) * map.width * map.height, layer);
    }
}

}  // namespace gg::tiled
