#include "tiled/paste.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

bool is_same_tileset(const Tileset& a, const Tileset& b) {
    const auto normal_path = [](const SourceLocation& where) {
        return std::filesystem::path(where.file).lexically_normal();
    };
    return a.name == b.name && a.where.line == b.where.line &&
           normal_path(a.where) == normal_path(b.where);
}

bool have_same_properties(const Layer& a, const Layer& b) {
    const auto is_in_b = [&](const Property& property) {
        const Property* const other = find_property(b.properties, property.name);
        return other && other->text == property.text;
    };
    return a.properties.size() == b.properties.size() &&
           std::all_of(a.properties.begin(), a.properties.end(), is_in_b);
}

// Returns the id that a property refers to, or 0 if it refers to no object.
std::int64_t referenced_id(const Property& property) {
    if (property.type != PropertyType::Object) return 0;
    const std::int64_t id = parse_int(property.text).value_or(0);
    return id > 0 && id <= std::numeric_limits<int>::max() ? id : 0;
}

std::int64_t highest_reference(const Properties& properties) {
    std::int64_t highest = 0;
    for (const Property& property : properties)
        highest = std::max({highest, referenced_id(property), highest_reference(property.members)});
    return highest;
}

void shift_references(Properties& properties, std::int64_t shift) {
    for (Property& property : properties) {
        if (const std::int64_t id = referenced_id(property))
            property.text = std::to_string(id + shift);
        shift_references(property.members, shift);
    }
}

struct MapPaster {
    Map& map;
    const Map& piece;
    int column;
    int row;
    std::vector<std::int16_t> tileset_remap{};  // maps the piece's tileset indices to the map's
    // Tilesets in a file that is all on one line can have the same name and line, so each of the
    // map's tilesets is matched only once.
    std::set<std::ptrdiff_t> matched_tilesets{};

    [[noreturn]] void throw_over_limit(std::string_view limit) const {
        throw InputError(piece.where,
                         fmt::format("adding this plot makes the map exceed the limit {}", limit));
    }

    void import_image(std::optional<std::size_t>& image) const {
        if (!image) return;
        map.images.push_back(piece.images[*image]);
        image = map.images.size() - 1;
    }

    void import_tileset(const Tileset& tileset) {
        const auto matches = [&](const Tileset& each) {
            return is_same_tileset(each, tileset) &&
                   !matched_tilesets.contains(&each - map.tilesets.data());
        };
        const auto index =
            std::find_if(map.tilesets.begin(), map.tilesets.end(), matches) - map.tilesets.begin();
        if (index > std::numeric_limits<std::int16_t>::max()) throw_over_limit("on tilesets");
        tileset_remap.push_back(static_cast<std::int16_t>(index));
        matched_tilesets.insert(index);
        if (index < std::ssize(map.tilesets)) return;

        Tileset& added = map.tilesets.emplace_back(tileset);
        import_image(added.image);
        for (auto& [id, tile] : added.tiles) import_image(tile.image);
    }

    Cell remap_cell(Cell cell) const {
        if (!cell.empty()) cell.tileset = tileset_remap[cell.tileset];
        return cell;
    }

    Vec2 offset_px() const {
        const Vec2 cells{static_cast<float>(map.first_column + column - piece.first_column),
                         static_cast<float>(map.first_row + row - piece.first_row)};
        return {cells.x * cell_size(map).x, cells.y * cell_size(map).y};
    }

    Layer& find_or_add_layer(const Layer& from) const {
        for (Layer& layer : map.layers) {
            const bool same_kind = layer.kind == from.kind && from.kind != LayerKind::Image;
            if (same_kind && trim_lower(layer.name) == trim_lower(from.name) &&
                have_same_properties(layer, from))
                return layer;
        }
        const std::size_t cells = static_cast<std::size_t>(map.width) * map.height;
        if ((map.layers.size() + 1) * cells * sizeof(Cell) > kMaxMapBytes)
            throw_over_limit("on memory use");

        Layer& added = map.layers.emplace_back(from);
        added.objects.clear();
        added.cells.assign(from.kind == LayerKind::Tiles ? cells : 0, Cell{});
        import_image(added.image);
        if (from.kind == LayerKind::Image) added.offset += offset_px();
        return added;
    }

    void import_cells(Layer& layer, const Layer& from) const {
        for (int y = std::max(0, -row); y < std::min(piece.height, map.height - row); ++y) {
            for (int x = std::max(0, -column); x < std::min(piece.width, map.width - column); ++x) {
                const Cell cell = cell_at(piece, from, x, y);
                if (!cell.empty())
                    layer.cells[(row + y) * map.width + column + x] = remap_cell(cell);
            }
        }
    }

    void import_layers() const {
        std::size_t count = 0;
        std::int64_t last_id = 0;
        for (const Layer& layer : map.layers) {
            count += layer.objects.size();
            // A reference to a deleted object counts too, so that no new object takes its id.
            for (const Object& object : layer.objects) {
                last_id = std::max<std::int64_t>(
                    {last_id, object.id, highest_reference(object.properties)});
            }
        }
        for (const Layer& from : piece.layers) {
            Layer& layer = find_or_add_layer(from);
            if (from.kind == LayerKind::Tiles) import_cells(layer, from);
            for (Object object : from.objects) {
                if (++count > kMaxObjects)
                    throw_over_limit(fmt::format("of {} objects", kMaxObjects));
                if (last_id + object.id > std::numeric_limits<int>::max())
                    throw_over_limit("on object ids");
                object.id += static_cast<int>(last_id);
                shift_references(object.properties, last_id);
                object.position += offset_px() + from.offset - layer.offset;
                object.cell = remap_cell(object.cell);
                layer.objects.push_back(std::move(object));
            }
        }
    }
};

}  // namespace

void paste(Map& map, const Map& piece, int column, int row) {
    MapPaster paster{map, piece, column, row};
    for (const Tileset& tileset : piece.tilesets) paster.import_tileset(tileset);
    paster.import_layers();
}

}  // namespace gg::tiled
