#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "core/base64.hpp"
#include "core/text.hpp"
#include "tiled/decompress.hpp"
#include "tiled/limits.hpp"
#include "tiled/read_context.hpp"
#include "tiled/tile_image.hpp"

namespace gg::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

constexpr std::uint32_t kFlippedHorizontally = 0x8000'0000;
constexpr std::uint32_t kFlippedVertically = 0x4000'0000;
constexpr std::uint32_t kFlippedDiagonally = 0x2000'0000;
// The mask also drops a fourth flag, which has no meaning on an orthogonal map.
constexpr std::uint32_t kGidMask = 0x0FFF'FFFF;

constexpr std::string_view kExpectedGid = "a gid, a whole number from 0 to 4294967295";

std::uint32_t read_gid(const Value& value) {
    const std::optional<std::int64_t> gid = parse_int(value.text);
    if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max()) {
        value.throw_expected(kExpectedGid);
    }
    return static_cast<std::uint32_t>(*gid);
}

Gids gids_from_elements(const xml::Element& block) {
    Gids gids;
    for (const xml::Element& tile : block.children("tile")) {
        const std::optional<Value> gid = tile.find("gid");
        gids.push_back(gid ? read_gid(*gid) : 0);
    }
    return gids;
}

// Returns the file and line of the character at `offset` in the content of `block`.
SourceLocation location_in_content(const xml::Element& block, std::size_t offset) {
    const std::string_view before = block.content().substr(0, offset);
    SourceLocation where = block.where();
    where.line += static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    return where;
}

[[noreturn]] void throw_bad_csv_entry(const xml::Element& block, std::size_t offset) {
    constexpr std::size_t kMaxQuoteLength = 24;
    const std::string_view rest = block.content().substr(offset, kMaxQuoteLength);
    const Value entry{"an entry of the tile data",
                      std::string(rest.substr(0, rest.find_first_of(",\n"))),
                      location_in_content(block, offset)};
    entry.throw_expected(fmt::format("{}, and a comma", kExpectedGid));
}

Gids gids_from_csv(const xml::Element& block, std::size_t expected) {
    const std::string_view text = block.content();
    const char* const end = text.data() + text.size();
    const auto skip_spaces = [end](const char* cursor) {
        while (cursor != end &&
               (*cursor == '\n' || *cursor == ' ' || *cursor == '\t' || *cursor == '\r'))
            ++cursor;
        return cursor;
    };

    Gids gids;
    gids.reserve(expected);
    const char* cursor = skip_spaces(text.data());
    while (cursor != end) {
        std::uint32_t gid = 0;
        const auto [parsed_end, error] = std::from_chars(cursor, end, gid);
        const char* const comma = skip_spaces(parsed_end);
        if (error != std::errc{} || (comma != end && *comma != ',')) {
            throw_bad_csv_entry(block, cursor - text.data());
        }
        gids.push_back(gid);
        cursor = comma == end ? end : skip_spaces(comma + 1);
    }
    return gids;
}

Gids gids_from_base64(const xml::Element& block, const xml::Element& data, std::size_t expected) {
    constexpr std::size_t kGidBytes = sizeof(std::uint32_t);
    constexpr std::array<std::string_view, 3> kCompressions{"zlib", "gzip", "zstd"};

    const SourceLocation where = block.where();
    std::string bytes = decode_base64(block.content(), where);
    if (!data.text("compression").empty()) {
        const bool is_zstd =
            kCompressions[data.require("compression").as_choice(kCompressions)] == "zstd";
        bytes = is_zstd ? decompress_zstd(bytes, expected * kGidBytes, where)
                        : decompress_zlib_or_gzip(bytes, expected * kGidBytes, where);
    }
    if (bytes.size() % kGidBytes != 0) {
        throw InputError(where, "the tile data is corrupt or truncated: it ends inside a cell");
    }

    Gids gids(bytes.size() / kGidBytes);
    for (std::size_t i = 0; i < gids.size(); ++i) {
        const auto byte = [&](std::size_t index) -> std::uint32_t {
            return static_cast<std::uint8_t>(bytes[i * kGidBytes + index]);
        };
        gids[i] = byte(0) | (byte(1) << 8) | (byte(2) << 16) | (byte(3) << 24);
    }
    return gids;
}

// `data` is the <data> element, which gives the block's encoding and compression.
Gids read_gids(const CellBlock& block, const xml::Element& data) {
    constexpr std::array<std::string_view, 2> kEncodings{"csv", "base64"};

    const std::size_t expected = static_cast<std::size_t>(block.area.width) * block.area.height;
    Gids gids;
    if (data.text("encoding").empty()) {
        gids = gids_from_elements(block.element);
    } else if (kEncodings[data.require("encoding").as_choice(kEncodings)] == "csv") {
        gids = gids_from_csv(block.element, expected);
    } else {
        gids = gids_from_base64(block.element, data, expected);
    }

    if (gids.size() != expected) {
        throw InputError(block.element.where(),
                         fmt::format("the tile data has too {} cells: {}; expected {} x {} = {}",
                                     gids.size() < expected ? "few" : "many", gids.size(),
                                     block.area.width, block.area.height, expected));
    }
    return gids;
}

PixelRect read_area(const xml::Element& element, int default_width, int default_height) {
    const std::optional<Value> width = element.find("width");
    const std::optional<Value> height = element.find("height");
    return {.x = element.as_int("x", 0, -kMaxCoordinatePx, kMaxCoordinatePx),
            .y = element.as_int("y", 0, -kMaxCoordinatePx, kMaxCoordinatePx),
            .width = width ? read_side_tiles(*width) : default_width,
            .height = height ? read_side_tiles(*height) : default_height};
}

// Returns nullopt if no tileset has a tile for the gid.
std::optional<Cell> find_cell(const Map& map, const GidTable& gids, std::uint32_t gid) {
    const std::uint32_t number = gid & kGidMask;
    if (number == 0) return Cell{};

    const auto next_tileset = gids.upper_bound(number);
    if (next_tileset == gids.begin()) return std::nullopt;
    const auto [first_gid, tileset] = *std::prev(next_tileset);
    const auto tile = static_cast<std::int32_t>(number - first_gid);
    if (!has_tile(map.tilesets[tileset], tile)) return std::nullopt;

    return Cell{.tile = tile,
                .tileset = tileset,
                .flip_horizontal = (gid & kFlippedHorizontally) != 0,
                .flip_vertical = (gid & kFlippedVertically) != 0,
                .flip_diagonal = (gid & kFlippedDiagonally) != 0};
}

std::string unknown_gid_message(std::uint32_t gid) {
    return fmt::format("no tileset has a tile for gid {}", gid & kGidMask);
}

void fill_block(std::vector<Cell>& cells, const CellBlock& block, const Gids& block_gids,
                const Map& map, const GidTable& gids) {
    const PixelRect& area = block.area;
    auto gid = block_gids.begin();
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x, ++gid) {
            if (*gid == 0) continue;
            const std::optional<Cell> cell = find_cell(map, gids, *gid);
            if (!cell) {
                throw InputError(
                    block.element.where(),
                    fmt::format("{}, at column {}, row {}", unknown_gid_message(*gid), x, y));
            }
            cells[(y - map.first_row) * map.width + (x - map.first_column)] = *cell;
        }
    }
}

}  // namespace

std::vector<CellBlock> find_blocks(const ReadContext& ctx, const xml::Element& layer) {
    constexpr int kDefaultChunkSide = 16;

    const std::optional<xml::Element> data = layer.child("data");
    if (!data) return {};
    std::vector<CellBlock> blocks;
    for (const xml::Element& chunk : data->children("chunk")) {
        blocks.push_back({chunk, read_area(chunk, kDefaultChunkSide, kDefaultChunkSide)});
    }
    if (!blocks.empty()) return blocks;

    // An infinite layer without chunks still declares an encoding. A blank finite layer that
    // declares one is missing its cells, which read_gids reports.
    const bool is_blank = trimmed(data->content()).empty() && !data->child("tile");
    if (is_blank && (ctx.infinite || !data->find("encoding"))) return {};
    return {{*data, read_area(layer, ctx.map.width, ctx.map.height)}};
}

std::vector<Cell> read_cells(const ReadContext& ctx, const xml::Element& layer,
                             const GidTable& gids) {
    const Map& map = ctx.map;
    std::vector<Cell> cells(static_cast<std::size_t>(map.width) * map.height);
    const std::optional<xml::Element> data = layer.child("data");
    for (const CellBlock& block : find_blocks(ctx, layer)) {
        fill_block(cells, block, read_gids(block, *data), map, gids);
    }
    return cells;
}

Cell read_cell(const Value& value, const Map& map, const GidTable& gids) {
    const std::uint32_t gid = read_gid(value);
    const std::optional<Cell> cell = find_cell(map, gids, gid);
    if (!cell) throw InputError(value.where, unknown_gid_message(gid));
    return *cell;
}

}  // namespace gg::tiled
