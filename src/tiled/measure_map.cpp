#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/files.hpp"
#include "tiled/limits.hpp"
#include "tiled/reading.hpp"

namespace gg::tiled {
namespace {

// What the layers will need, learnt from their attributes alone.
struct Survey {
    bool infinite = false;
    std::optional<PixelRect> extent{};  // in tiles; an infinite map's grows with each chunk
    std::size_t unpacked_bytes = 0;
    std::size_t objects = 0;
    std::vector<xml::Element> tile_layers{};
};

PixelRect around_both(const PixelRect& a, const PixelRect& b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

void survey_block(Survey& survey, const Block& block, const xml::Element& layer) {
    const PixelRect extent = around_both(survey.extent.value_or(block.area), block.area);
    if (!survey.infinite && extent != survey.extent) {
        throw InputError(layer.where(),
                         fmt::format("the layer's size of {} x {} tiles does not fit in the map's "
                                     "{} x {}",
                                     block.area.width, block.area.height, survey.extent->width,
                                     survey.extent->height));
    }
    if (extent.width > kLargestSideTiles || extent.height > kLargestSideTiles) {
        throw InputError(
            block.element.where(),
            fmt::format("the chunks span {} x {} tiles; the limit is {} x {}", extent.width,
                        extent.height, kLargestSideTiles, kLargestSideTiles));
    }
    survey.extent = extent;
}

void survey_tile_layer(Survey& survey, const xml::Element& layer, const Reading& reading) {
    survey.tile_layers.push_back(layer);
    const std::optional<xml::Element> data = layer.child("data");
    const bool is_packed = data && !data->text("compression").empty();

    for (const Block& block : blocks_of(reading, layer)) {
        survey_block(survey, block, layer);
        if (!is_packed) continue;
        survey.unpacked_bytes += sizeof(std::uint32_t) * block.area.width * block.area.height;
        if (survey.unpacked_bytes > kLargestFileBytes) {
            throw InputError(layer.where(),
                             fmt::format("the tile layers unpack to more than the limit of {} MiB "
                                         "a file",
                                         kLargestFileBytes >> 20));
        }
    }
}

void survey_object_layer(Survey& survey, const xml::Element& layer) {
    for (const xml::Element& object : layer.children("object")) {
        if (++survey.objects > kMostObjects) {
            throw InputError(
                object.where(),
                fmt::format("there are more than the limit of {} objects", kMostObjects));
        }
    }
}

void survey_group(Survey& survey, const xml::Element& group, const Reading& reading, int depth) {
    if (depth > kDeepestNesting) {
        throw InputError(
            group.where(),
            fmt::format("groups are nested deeper than the limit of {} levels", kDeepestNesting));
    }
    for (const xml::Element& child : group.children()) {
        if (child.name() == "layer") survey_tile_layer(survey, child, reading);
        if (child.name() == "objectgroup") survey_object_layer(survey, child);
        if (child.name() == "group") survey_group(survey, child, reading, depth + 1);
    }
}

bool is_too_far(int first_tile, int tiles, int tile_px) {
    const std::int64_t farthest_tile = std::max(std::abs(first_tile), std::abs(first_tile + tiles));
    return farthest_tile * tile_px > kFarthestPx;
}

}  // namespace

void measure_map(Reading& reading, const xml::Element& root) {
    Map& map = reading.map;
    map.tile_width = root.require("tilewidth").whole(1, kLargestImageSidePx);
    map.tile_height = root.require("tileheight").whole(1, kLargestImageSidePx);

    Survey survey{.infinite = reading.infinite};
    if (!reading.infinite) {
        map.width = read_side(root.require("width"));
        map.height = read_side(root.require("height"));
        survey.extent = PixelRect{0, 0, map.width, map.height};
    }
    survey_group(survey, root, reading, 0);

    // Without any chunk, Tiled too makes an infinite map one cell large.
    const PixelRect extent = survey.extent.value_or(PixelRect{0, 0, 1, 1});
    map.first_column = extent.x;
    map.first_row = extent.y;
    map.width = extent.width;
    map.height = extent.height;
    if (is_too_far(extent.x, extent.width, map.tile_width) ||
        is_too_far(extent.y, extent.height, map.tile_height)) {
        throw InputError(
            root.where(),
            fmt::format("the map reaches past the limit of {} px from its origin", kFarthestPx));
    }
    for (const xml::Element& layer : survey.tile_layers) {
        count_memory(reading, sizeof(Cell) * map.width * map.height, layer);
    }
}

}  // namespace gg::tiled
