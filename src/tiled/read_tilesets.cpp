#include <fmt/core.h>

#include <array>
#include <limits>

#include "core/files.hpp"
#include "tiled/limits.hpp"
#include "tiled/pictures.hpp"
#include "tiled/reading.hpp"

namespace gg::tiled {
namespace {

constexpr std::int32_t kLargestTileId = 0x0FFF'FFFF;  // the bits of a gid above these are flips

Vec2 read_anchor(const xml::Element& element) {
    // Three rows of three, then the default.
    constexpr std::array<std::string_view, 10> kNames{
        "topleft", "top",        "topright", "left",        "center",
        "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};

    const std::optional<Value> alignment = element.find("objectalignment");
    const std::size_t index = alignment ? alignment->choice(kNames) : kNames.size() - 1;
    if (index == kNames.size() - 1) return Tileset{}.object_anchor;
    const std::size_t column = index % 3;
    const std::size_t row = index / 3;
    return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2.0f;
}

// Whether an attribute with two values has the one that is not its default.
bool is_switched(const xml::Element& element, std::string_view attribute, std::string_view usual,
                 std::string_view other) {
    const std::optional<Value> value = element.find(attribute);
    return value && value->choice(std::array{usual, other}) == 1;
}

void cut_sheet(Tileset& tileset, const xml::Element& element, const Image& image) {
    tileset.tile_width = element.require("tilewidth").whole(1, kLargestImageSidePx);
    tileset.tile_height = element.require("tileheight").whole(1, kLargestImageSidePx);
    tileset.margin = element.whole("margin", 0, 0, kLargestImageSidePx);
    tileset.spacing = element.whole("spacing", 0, 0, kLargestImageSidePx);

    const auto tiles_along = [&tileset](int image_px, int tile_px) {
        const int room_px = std::max(image_px - tileset.margin, 0);
        return (room_px + tileset.spacing) / (tile_px + tileset.spacing);
    };
    tileset.columns = tiles_along(image.width, tileset.tile_width);
    tileset.rows = tiles_along(image.height, tileset.tile_height);
}

PixelRect read_part(const xml::Element& tile, const Image& image) {
    PixelRect part{.x = tile.whole("x", 0, 0, image.width - 1),
                   .y = tile.whole("y", 0, 0, image.height - 1)};
    const int widest = image.width - part.x;
    const int tallest = image.height - part.y;
    part.width = tile.whole("width", widest, 1, widest);
    part.height = tile.whole("height", tallest, 1, tallest);
    return part;
}

Tile read_tile(Reading& reading, const xml::Element& element, const Tileset& tileset) {
    Tile tile{.class_name = read_class(element, {}), .properties = read_properties(element)};
    count_memory(reading, sizeof(Tile) + bytes_held_by(tile.properties), element);

    if (!tileset.image) tile.image = read_image(reading, element);
    if (tile.image) tile.source = read_part(element, reading.map.images[*tile.image]);

    for (const xml::Element& group : element.children("objectgroup")) {
        for (const xml::Element& shape : group.children("object")) {
            tile.collision.push_back(read_object(reading, shape, {}));
        }
    }
    return tile;
}

std::vector<Frame> read_animation(const xml::Element& animation, const Tileset& tileset) {
    std::vector<Frame> frames;
    for (const xml::Element& frame : animation.children("frame")) {
        const Value id = frame.require("tileid");
        const std::int32_t tile = id.whole(0, kLargestTileId);
        if (!has_tile(tileset, tile))
            id.refuse("an animation frame that is a tile of this tileset");
        frames.push_back({tile, frame.whole("duration", 0, 0, std::numeric_limits<int>::max())});
    }
    return frames;
}

void read_tiles(Reading& reading, const xml::Element& element, Tileset& tileset) {
    const auto id_of = [](const xml::Element& tile) {
        return tile.require("id").whole(0, kLargestTileId);
    };
    const std::vector<xml::Element> tiles = element.children("tile");
    for (const xml::Element& tile : tiles) {
        tileset.tiles[id_of(tile)] = read_tile(reading, tile, tileset);
    }
    // Afterwards, because a frame may be a tile that comes later. Tiled keeps what was said about
    // tiles that a shrunken image no longer has; nothing can show those.
    for (const xml::Element& tile : tiles) {
        const std::optional<xml::Element> animation = tile.child("animation");
        if (!animation || !has_tile(tileset, id_of(tile))) continue;
        tileset.tiles[id_of(tile)].animation = read_animation(*animation, tileset);
    }
}

std::int16_t add_tileset(Reading& reading, const xml::Element& element) {
    Tileset tileset{
        .name = element.text("name"),
        .image = read_image(reading, element),
        .object_anchor = read_anchor(element),
        .draws_at_grid_size = is_switched(element, "tilerendersize", "tile", "grid"),
        .keeps_aspect = is_switched(element, "fillmode", "stretch", "preserve-aspect-fit"),
        .properties = read_properties(element),
        .where = element.where()};
    if (const std::optional<xml::Element> offset = element.child("tileoffset")) {
        tileset.tile_offset = read_pixels(*offset, "x", "y");
    }
    if (tileset.image) {
        cut_sheet(tileset, element, reading.map.images[*tileset.image]);
    } else {
        tileset.tile_width = element.whole("tilewidth", 0);
        tileset.tile_height = element.whole("tileheight", 0);
    }
    read_tiles(reading, element, tileset);

    constexpr std::size_t kMostTilesets = std::numeric_limits<decltype(Cell::tileset)>::max();
    std::vector<Tileset>& tilesets = reading.map.tilesets;
    if (tilesets.size() == kMostTilesets) {
        throw InputError(tileset.where, fmt::format("there are more than the limit of {} tilesets",
                                                    kMostTilesets));
    }
    tilesets.push_back(std::move(tileset));
    return static_cast<std::int16_t>(tilesets.size() - 1);
}

// A map and its templates share one copy of each tileset file.
std::int16_t add_tileset_file(Reading& reading, const std::filesystem::path& path,
                              const Where& named_at) {
    const std::filesystem::path identity = true_path(path);
    const auto known = reading.tilesets.find(identity);
    if (known != reading.tilesets.end()) return known->second;

    const LinkedFile file(reading, path, "tileset", named_at);
    const std::int16_t index = add_tileset(reading, file.root());
    reading.tilesets[identity] = index;
    return index;
}

}  // namespace

GidTable read_tilesets(Reading& reading, const xml::Element& owner) {
    GidTable gids;
    for (const xml::Element& element : owner.children("tileset")) {
        const std::int32_t first_gid = element.require("firstgid").whole(1, kLargestTileId);
        const std::string source = element.text("source");
        // An empty tileset shares its first gid with the next, which replaces it here.
        gids[first_gid] =
            source.empty()
                ? add_tileset(reading, element)
                : add_tileset_file(reading, path_in(reading, element, source), element.where());
    }
    return gids;
}

}  // namespace gg::tiled
