#include <fmt/format.h>

#include <array>
#include <limits>

#include "tiled/limits.hpp"
#include "tiled/read_context.hpp"
#include "tiled/tile_image.hpp"

namespace gg::tiled {
namespace {

constexpr std::int32_t kMaxTileId = 0x0FFF'FFFF;  // the higher bits of a gid are flip flags

Vec2 read_anchor(const xml::Element& element) {
    // The names form a 3 x 3 grid, row by row, followed by the default.
    constexpr std::array<std::string_view, 10> kNames{
        "topleft", "top",        "topright", "left",        "center",
        "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};

    const std::optional<Value> alignment = element.find("objectalignment");
    const std::size_t index = alignment ? alignment->as_choice(kNames) : kNames.size() - 1;
    if (index == kNames.size() - 1) return Tileset{}.object_anchor;
    const std::size_t column = index % 3;
    const std::size_t row = index / 3;
    return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2.0f;
}

// Returns true if a two-valued attribute is set to `other` instead of its default.
bool has_other_value(const xml::Element& element, std::string_view attribute,
                     std::string_view default_value, std::string_view other) {
    const std::optional<Value> value = element.find(attribute);
    return value && value->as_choice(std::array{default_value, other}) == 1;
}

void read_sheet_layout(Tileset& tileset, const xml::Element& element, const Image& image) {
    tileset.tile_width = element.require("tilewidth").as_int(1, kMaxImageSidePx);
    tileset.tile_height = element.require("tileheight").as_int(1, kMaxImageSidePx);
    tileset.margin = element.as_int("margin", 0, 0, kMaxImageSidePx);
    tileset.spacing = element.as_int("spacing", 0, 0, kMaxImageSidePx);

    const auto tiles_along = [&tileset](int image_px, int tile_px) {
        const int available_px = std::max(image_px - tileset.margin, 0);
        return (available_px + tileset.spacing) / (tile_px + tileset.spacing);
    };
    tileset.columns = tiles_along(image.width, tileset.tile_width);
    tileset.rows = tiles_along(image.height, tileset.tile_height);
}

PixelRect read_source_rect(const xml::Element& tile, const Image& image) {
    PixelRect rect{.x = tile.as_int("x", 0, 0, image.width - 1),
                   .y = tile.as_int("y", 0, 0, image.height - 1)};
    const int max_width = image.width - rect.x;
    const int max_height = image.height - rect.y;
    rect.width = tile.as_int("width", max_width, 1, max_width);
    rect.height = tile.as_int("height", max_height, 1, max_height);
    return rect;
}

Tile read_tile(ReadContext& ctx, const xml::Element& element, const Tileset& tileset) {
    Tile tile{.class_name = read_class(element, {}), .properties = read_properties(element)};
    charge_memory(ctx, sizeof(Tile) + memory_size(tile.properties), element);

    if (!tileset.image) tile.image = read_image(ctx, element);
    if (tile.image) tile.source = read_source_rect(element, ctx.map.images[*tile.image]);

    for (const xml::Element& group : element.children("objectgroup")) {
        for (const xml::Element& shape : group.children("object")) {
            tile.collision.push_back(read_object(ctx, shape, {}));
        }
    }
    return tile;
}

std::vector<AnimationFrame> read_animation(const xml::Element& animation, const Tileset& tileset) {
    std::vector<AnimationFrame> frames;
    for (const xml::Element& frame : animation.children("frame")) {
        const Value id = frame.require("tileid");
        const std::int32_t tile = id.as_int(0, kMaxTileId);
        if (!has_tile(tileset, tile))
            id.throw_expected("an animation frame that is a tile of this tileset");
        frames.push_back({tile, frame.as_int("duration", 0, 0, std::numeric_limits<int>::max())});
    }
    return frames;
}

void read_tiles(ReadContext& ctx, const xml::Element& element, Tileset& tileset) {
    const auto id_of = [](const xml::Element& tile) {
        return tile.require("id").as_int(0, kMaxTileId);
    };
    const std::vector<xml::Element> tiles = element.children("tile");
    for (const xml::Element& tile : tiles) {
        tileset.tiles[id_of(tile)] = read_tile(ctx, tile, tileset);
    }
    // Read animations in a second pass, because a frame may refer to a later tile. Tiled keeps the
    // data of tiles that no longer fit in a shrunken image; skip those, as they cannot be drawn.
    for (const xml::Element& tile : tiles) {
        const std::optional<xml::Element> animation = tile.child("animation");
        if (!animation || !has_tile(tileset, id_of(tile))) continue;
        tileset.tiles[id_of(tile)].animation = read_animation(*animation, tileset);
    }
}

std::int16_t add_tileset(ReadContext& ctx, const xml::Element& element) {
    Tileset tileset{
        .name = element.text("name"),
        .image = read_image(ctx, element),
        .object_anchor = read_anchor(element),
        .draws_at_grid_size = has_other_value(element, "tilerendersize", "tile", "grid"),
        .keeps_aspect = has_other_value(element, "fillmode", "stretch", "preserve-aspect-fit"),
        .properties = read_properties(element),
        .where = element.where()};
    if (const std::optional<xml::Element> offset = element.child("tileoffset")) {
        tileset.tile_offset = read_pixels(*offset, "x", "y");
    }
    if (tileset.image) {
        read_sheet_layout(tileset, element, ctx.map.images[*tileset.image]);
    } else {
        tileset.tile_width = element.as_int("tilewidth", 0);
        tileset.tile_height = element.as_int("tileheight", 0);
    }
    read_tiles(ctx, element, tileset);

    constexpr std::size_t kMaxTilesets = std::numeric_limits<decltype(Cell::tileset)>::max();
    std::vector<Tileset>& tilesets = ctx.map.tilesets;
    if (tilesets.size() == kMaxTilesets) {
        throw InputError(tileset.where,
                         fmt::format("there are more than the limit of {} tilesets", kMaxTilesets));
    }
    tilesets.push_back(std::move(tileset));
    return static_cast<std::int16_t>(tilesets.size() - 1);
}

// Paths are compared as written. A save holds a file under each name by which it was read, so a
// file must still be read under a name that only the disk knows to be the same.
std::optional<std::int16_t> find_shared_tileset(const ReadContext& ctx,
                                                const std::filesystem::path& path) {
    const std::filesystem::path wanted = path.lexically_normal();
    for (std::size_t index = 0; index < ctx.shared_tilesets; ++index) {
        if (std::filesystem::path(ctx.map.tilesets[index].where.file).lexically_normal() == wanted)
            return static_cast<std::int16_t>(index);
    }
    return std::nullopt;
}

// A map and its templates share one copy of each tileset file.
std::int16_t add_tileset_file(ReadContext& ctx, const std::filesystem::path& path,
                              const SourceLocation& named_at) {
    if (const std::optional<std::int16_t> shared = find_shared_tileset(ctx, path)) return *shared;
    const std::filesystem::path canonical = ctx.files.canonical(path);
    const auto cached = ctx.tilesets.find(canonical);
    if (cached != ctx.tilesets.end()) return cached->second;

    const LinkedFile file(ctx, path, "tileset", named_at);
    const std::int16_t index = add_tileset(ctx, file.root());
    ctx.tilesets[canonical] = index;
    return index;
}

}  // namespace

GidTable read_tilesets(ReadContext& ctx, const xml::Element& owner) {
    GidTable gids;
    for (const xml::Element& element : owner.children("tileset")) {
        const std::int32_t first_gid = element.require("firstgid").as_int(1, kMaxTileId);
        const std::string source = element.text("source");
        // An empty tileset has the same first gid as the next one, which overwrites its entry.
        gids[first_gid] =
            source.empty()
                ? add_tileset(ctx, element)
                : add_tileset_file(ctx, resolve_reference(ctx, element, source), element.where());
    }
    return gids;
}

}  // namespace gg::tiled
