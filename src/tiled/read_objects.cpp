#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/placement.hpp"
#include "tiled/read_context.hpp"
#include "tiled/tile_image.hpp"

namespace gg::tiled {
namespace {

// Parses a list of points such as "0,0 16,0 8,-12".
std::vector<Vec2> read_points(const xml::Element& shape) {
    constexpr auto kLimit = static_cast<float>(kMaxCoordinatePx);

    std::string text = shape.text("points");
    std::replace(text.begin(), text.end(), '\n', ' ');
    std::vector<Vec2> points;
    Value value{
        .name = fmt::format("a point of the {}", shape.name()), .text = {}, .where = shape.where()};
    const auto coordinate = [&value](std::string_view digits) {
        value.text = digits;
        return value.as_float(-kLimit, kLimit);
    };
    for (const std::string_view pair : split(text, ' ')) {
        if (trimmed(pair).empty()) continue;
        const std::vector<std::string_view> parts = split(pair, ',');
        if (parts.size() != 2) {
            value.text = pair;
            value.throw_expected("two numbers, as in 16,-8");
        }
        points.push_back({coordinate(parts[0]), coordinate(parts[1])});
    }
    return points;
}

void read_shape(Object& object, const xml::Element& element) {
    constexpr std::array<std::pair<std::string_view, Shape>, 6> kShapes{{
        {"ellipse", Shape::Ellipse},
        {"capsule", Shape::Capsule},
        {"point", Shape::Point},
        {"polygon", Shape::Polygon},
        {"polyline", Shape::Polyline},
        {"text", Shape::Text},
    }};
    for (const xml::Element& child : element.children()) {
        for (const auto& [name, shape] : kShapes) {
            if (child.name() != name) continue;
            object.shape = shape;
            object.points = read_points(child);
        }
    }
}

Object read_object_and_template(ReadContext& ctx, const xml::Element& element,
                                const GidTable& gids);

const Object& load_template(ReadContext& ctx, const std::filesystem::path& path,
                            const xml::Element& instance) {
    const auto cached = ctx.templates.find(path.string());
    if (cached != ctx.templates.end()) return cached->second;

    const LinkedFile file(ctx, path, "template", instance.where());
    const std::optional<xml::Element> element = file.root().child("object");
    if (!element) throw InputError(file.root().where(), "the template holds no object");
    Object object = read_object_and_template(ctx, *element, read_tilesets(ctx, file.root()));
    return ctx.templates[path.string()] = std::move(object);
}

// Reads an object's own attributes over its template's. Values from the tile are inherited later,
// because an instance may change the tile.
Object read_object_and_template(ReadContext& ctx, const xml::Element& element,
                                const GidTable& gids) {
    Object object;
    if (const std::string source = element.text("template"); !source.empty()) {
        object = load_template(ctx, resolve_reference(ctx, element, source), element);
    }
    object.where = element.where();
    object.id = element.as_int("id", 0, 0, std::numeric_limits<int>::max());
    object.position = read_pixels(element, "x", "y");

    // As in Tiled, an empty name does not override the template's.
    if (std::string name = element.text("name"); !name.empty()) object.name = std::move(name);
    object.class_name = read_class(element, object.class_name);
    object.size = read_pixels(element, "width", "height", object.size);
    object.rotation_degrees = element.as_float("rotation", object.rotation_degrees);
    object.visible = element.as_bool("visible", object.visible);
    object.opacity = read_opacity(element, object.opacity);
    object.properties = merge_properties(object.properties, read_properties(element));
    read_shape(object, element);

    if (const std::optional<Value> gid = element.find("gid")) {
        const Cell cell = read_cell(*gid, ctx.map, gids);
        if (!cell.empty()) object.cell = cell;
    }
    return object;
}

void inherit_from_tile(Object& object, const Map& map) {
    object.shape = Shape::Tile;
    const PixelRect source = tile_image_of(map, object.cell).source;
    if (object.size.x == 0.0f) object.size.x = static_cast<float>(source.width);
    if (object.size.y == 0.0f) object.size.y = static_cast<float>(source.height);

    if (const Tile* const tile = find_tile(map, object.cell)) {
        if (object.class_name.empty()) object.class_name = tile->class_name;
        object.properties = merge_properties(tile->properties, std::move(object.properties));
    }
}

std::size_t memory_size(const Object& object) {
    const std::size_t text =
        object.name.size() + object.class_name.size() + object.where.file.size();
    return sizeof(Object) + text + sizeof(Vec2) * object.points.size() +
           tiled::memory_size(object.properties);
}

}  // namespace

Object read_object(ReadContext& ctx, const xml::Element& element, const GidTable& gids) {
    Object object = read_object_and_template(ctx, element, gids);
    if (!object.cell.empty()) inherit_from_tile(object, ctx.map);
    charge_memory(ctx, memory_size(object), element);
    return object;
}

}  // namespace gg::tiled
