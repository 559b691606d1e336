#include "tiled/paste.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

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

    [[noreturn]] void throw_over_limit(std::string_view limit) const {
        throw InputError(piece.where,
                         fmt::format("adding this plot makes the map exceed the limit {}", limit));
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
        if (from.kind == LayerKind::Image) added.offset += offset_px();
        return added;
    }

    void import_cells(Layer& layer, const Layer& from) const {
        for (int y = std::max(0, -row); y < std::min(piece.height, map.height - row); ++y) {
            for (int x = std::max(0, -column); x < std::min(piece.width, map.width - column); ++x) {
                const Cell cell = cell_at(piece, from, x, y);
                if (!cell.empty()) layer.cells[(row + y) * map.width + column + x] = cell;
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
                layer.objects.push_back(std::move(object));
            }
        }
    }
};

}  // namespace

void paste(Map& map, const Map& piece, int column, int row) {
    MapPaster{map, piece, column, row}.import_layers();
}

void erase_area(Map& map, const PixelRect& cells) {
    const int last_column = cells.x + cells.width - 1;
    const int last_row = cells.y + cells.height - 1;
    const Box area{cell_box(map, {}, cells.x, cells.y).min,
                   cell_box(map, {}, last_column, last_row).max};
    for (Layer& layer : map.layers) {
        std::erase_if(layer.objects, [&](const Object& object) {
            return contains(area, centre_of(map, layer, object));
        });
        for (int row = cells.y; row <= last_row && !layer.cells.empty(); ++row)
            std::fill_n(&layer.cells[row * map.width + cells.x], cells.width, Cell{});
    }
}

void reset(Map& map, int width, int height) {
    if (std::max(width, height) > kMaxSideTiles) {
        throw InputError(map.where,
                         fmt::format("the map would be {0} x {1} tiles; the limit is {2} x {2}",
                                     width, height, kMaxSideTiles));
    }
    const std::size_t cells = static_cast<std::size_t>(width) * height;
    if (map.layers.size() * cells * sizeof(Cell) > kMaxMapBytes)
        throw InputError(map.where, "the map would exceed the limit on memory use");
    map.width = width;
    map.height = height;
    map.first_column = map.first_row = 0;
    for (Layer& layer : map.layers) {
        layer.objects.clear();
        layer.cells.assign(layer.kind == LayerKind::Tiles ? cells : 0, Cell{});
    }
}

}  // namespace gg::tiled
