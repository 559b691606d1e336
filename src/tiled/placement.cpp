#include "tiled/placement.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "tiled/tile_image.hpp"

namespace gg::tiled {
namespace {

// Returns the clockwise outline of a box whose corners are quarter ellipses with these radii.
Outline rounded_box(const Box& box, Vec2 radii) {
    constexpr int kSidesPerQuarter = 4;
    constexpr float kDegreesPerSide = 90.0f / kSidesPerQuarter;

    const Box arc_centres{box.min + radii, box.max - radii};
    Outline outline;
    float degrees = 180.0f;  // due west, where the top-left corner starts
    for (const Vec2 arc_centre : gg::outline_of(arc_centres).points) {
        for (int side = 0; side <= kSidesPerQuarter; ++side) {
            const Vec2 outward = unit_vector(degrees + kDegreesPerSide * static_cast<float>(side));
            outline.points.push_back(arc_centre + Vec2{outward.x * radii.x, outward.y * radii.y});
        }
        degrees += 90.0f;
    }
    return outline;
}

// Returns the outline before rotation, relative to the object's position.
Outline local_outline(const Map& map, const Object& object) {
    const Box box = gg::bounds_of(Segment{{}, object.size});
    const Vec2 half = size_of(box) / 2.0f;
    switch (object.shape) {
        case Shape::Rectangle:
        case Shape::Text:
            break;
        case Shape::Ellipse:
            return rounded_box(box, half);
        case Shape::Capsule:
            return rounded_box(box, Vec2{1.0f, 1.0f} * std::min(half.x, half.y));
        case Shape::Point:
            return {.points = {Vec2{}}, .closed = false};
        case Shape::Polygon:
        case Shape::Polyline:
            if (object.points.empty()) return {.points = {Vec2{}}, .closed = false};
            return {.points = object.points, .closed = object.shape == Shape::Polygon};
        case Shape::Tile: {
            const Vec2 anchor = map.tilesets[object.cell.tileset].object_anchor;
            return gg::outline_of(
                translated(box, {-anchor.x * object.size.x, -anchor.y * object.size.y}));
        }
    }
    return gg::outline_of(box);
}

Outline transformed(const Transform& transform, Outline outline) {
    for (Vec2& point : outline.points) point = tiled::transformed(transform, point);
    return outline;
}

// Returns the rotated outline in the coordinates of the layer or tile that contains the object.
Outline declared_outline(const Map& map, const Object& object, Vec2 offset) {
    const Vec2 axis = unit_vector(object.rotation_degrees);
    return transformed({offset + object.position, axis, perpendicular(axis)},
                       local_outline(map, object));
}

// Points closer than this to each other, or to a line, are treated as touching it.
constexpr float kEpsilonPx = 0.01f;

// Returns the segment that spans `points` if they are collinear.
std::optional<Segment> as_line(const std::vector<Vec2>& points) {
    const auto farthest_from = [&points](Vec2 from) {
        return *std::max_element(points.begin(), points.end(), [from](Vec2 a, Vec2 b) {
            return length_squared(a - from) < length_squared(b - from);
        });
    };
    const Vec2 end = farthest_from(points.front());
    const Segment line{farthest_from(end), end};
    const bool collinear = std::all_of(points.begin(), points.end(), [&line](Vec2 point) {
        return within(point, closest_point(line, point), kEpsilonPx);
    });
    return collinear ? std::optional(line) : std::nullopt;
}

bool is_clockwise(const std::vector<Vec2>& points) {
    float doubled_area = 0.0f;
    for (std::size_t i = 2; i < points.size(); ++i) {
        doubled_area += cross(points[i - 1] - points.front(), points[i] - points.front());
    }
    return doubled_area >= 0.0f;
}

// Removes repeated points, and makes a closed outline clockwise. An outline with no area becomes
// open.
Outline normalize_outline(Outline outline) {
    std::vector<Vec2>& points = outline.points;
    const auto coincide = [](Vec2 a, Vec2 b) { return within(a, b, kEpsilonPx); };
    points.erase(std::unique(points.begin(), points.end(), coincide), points.end());
    while (outline.closed && points.size() > 1 && coincide(points.front(), points.back())) {
        points.pop_back();
    }

    if (points.size() == 1) outline.closed = false;
    if (!outline.closed) return outline;
    if (const std::optional<Segment> line = as_line(points)) {
        return {.points = {line->from, line->to}, .closed = false};
    }
    if (!is_clockwise(points)) std::reverse(points.begin(), points.end());
    return outline;
}

std::vector<Outline> collision_of(const Map& map, const Tile& tile, const Transform& transform) {
    std::vector<Outline> outlines;
    for (const Object& shape : tile.collision) {
        if (shape.shape == Shape::Text) continue;
        Outline outline =
            normalize_outline(transformed(transform, declared_outline(map, shape, {})));
        if (outline.points.size() > 1) outlines.push_back(std::move(outline));
    }
    return outlines;
}

Outline raw_outline(const Map& map, const Layer& layer, const Object& object) {
    if (object.shape != Shape::Tile) return declared_outline(map, object, layer.offset);
    const TileImage image = tile_image_of(map, object.cell);
    return transformed(transform_of(map, layer, object, image),
                       gg::outline_of(Box{{}, size_of(image.source)}));
}

Vec2 corner_of_cell(const Map& map, int column, int row) {
    return {static_cast<float>((map.first_column + column) * map.tile_width),
            static_cast<float>((map.first_row + row) * map.tile_height)};
}

}  // namespace

Box bounds_of(const Map& map) {
    return {corner_of_cell(map, 0, 0), corner_of_cell(map, map.width, map.height)};
}

const Property* find_property(const Properties& properties, std::string_view name) {
    // Search backwards, so that an object's own "Gold" overrides its template's "gold".
    const std::string wanted = trim_lower(name);
    const auto found =
        std::find_if(properties.rbegin(), properties.rend(),
                     [&](const Property& each) { return trim_lower(each.name) == wanted; });
    return found == properties.rend() ? nullptr : &*found;
}

const Tile* find_tile(const Map& map, Cell cell) {
    if (cell.empty()) return nullptr;
    const std::map<std::int32_t, Tile>& tiles = map.tilesets[cell.tileset].tiles;
    const auto found = tiles.find(cell.tile);
    return found == tiles.end() ? nullptr : &found->second;
}

Outline outline_of(const Map& map, const Layer& layer, const Object& object) {
    return normalize_outline(raw_outline(map, layer, object));
}

Vec2 centre_of(const Map& map, const Layer& layer, const Object& object) {
    return gg::centre_of(gg::bounds_of(raw_outline(map, layer, object).points));
}

Vec2 declared_centre_of(const Map& map, const Layer& layer, const Object& object) {
    return gg::centre_of(gg::bounds_of(declared_outline(map, object, layer.offset).points));
}

Vec2 cell_size(const Map& map) {
    return {static_cast<float>(map.tile_width), static_cast<float>(map.tile_height)};
}

Cell cell_at(const Map& map, const Layer& layer, int column, int row) {
    const bool inside = column >= 0 && column < map.width && row >= 0 && row < map.height;
    if (!inside || layer.cells.empty()) return {};
    return layer.cells[row * map.width + column];
}

Box cell_box(const Map& map, const Layer& layer, int column, int row) {
    const Vec2 corner = corner_of_cell(map, column, row) + layer.offset;
    return {corner, corner + cell_size(map)};
}

std::vector<Outline> collision_of(const Map& map, const Layer& layer, const Object& tile_object) {
    const Tile* const tile = find_tile(map, tile_object.cell);
    if (!tile || tile->collision.empty()) return {};
    return collision_of(
        map, *tile, transform_of(map, layer, tile_object, tile_image_of(map, tile_object.cell)));
}

std::vector<Outline> collision_of(const Map& map, const Layer& layer, int column, int row) {
    const Cell cell = cell_at(map, layer, column, row);
    const Tile* const tile = find_tile(map, cell);
    if (!tile || tile->collision.empty()) return {};
    return collision_of(map, *tile,
                        transform_of(map, layer, column, row, tile_image_of(map, cell)));
}

}  // namespace gg::tiled
