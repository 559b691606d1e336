#include "tiled/describe.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

using nlohmann::json;

json json_of(const Properties& properties);

// A value that does not parse as its declared type is output as a string.
json json_of(const Property& property) {
    switch (property.type) {
        case PropertyType::Int:
        case PropertyType::Float:
        case PropertyType::Object:
            if (const auto integer = parse_int(property.text)) return *integer;
            if (const auto number = parse_number(property.text)) return *number;
            break;
        case PropertyType::Bool:
            if (const auto flag = parse_bool(property.text)) return *flag;
            break;
        case PropertyType::Class:
            return json_of(property.members);
        case PropertyType::List: {
            json items = json::array();
            for (const Property& item : property.members) items.push_back(json_of(item));
            return items;
        }
        case PropertyType::String:
        case PropertyType::Color:
        case PropertyType::File:
            break;
    }
    return property.text;
}

json json_of(const Properties& properties) {
    json members = json::object();
    for (const Property& property : properties) members[property.name] = json_of(property);
    return members;
}

// Removes the spurious digits that converting a float to a double adds.
double rounded(float coordinate) {
    constexpr double kStepsPerPixel = 10'000.0;
    return std::round(coordinate * kStepsPerPixel) / kStepsPerPixel;
}

json json_of(const Map& map, const Layer& layer, const Object& object) {
    const Vec2 centre = declared_centre_of(map, layer, object);
    return {{"id", object.id},        {"class", object.class_name},
            {"name", object.name},    {"x", rounded(centre.x)},
            {"y", rounded(centre.y)}, {"properties", json_of(object.properties)}};
}

}  // namespace

std::string describe_as_json(const Map& map) {
    std::ptrdiff_t tiles = 0;
    std::multimap<std::pair<int, int>, json> objects_by_id;
    for (const Layer& layer : map.layers) {
        tiles += std::count_if(layer.cells.begin(), layer.cells.end(),
                               [](Cell cell) { return !cell.empty(); });
        for (const Object& object : layer.objects) {
            objects_by_id.emplace(object.order(), json_of(map, layer, object));
        }
    }

    json description{{"width", map.width},
                     {"height", map.height},
                     {"tilewidth", map.tile_width},
                     {"tileheight", map.tile_height},
                     {"tiles", tiles},
                     {"objects", json::array()}};
    json& objects = description["objects"];
    for (auto& [id, object] : objects_by_id) objects.push_back(std::move(object));

    constexpr int kOneLine = -1;
    return description.dump(kOneLine, ' ', false, json::error_handler_t::replace);
}

}  // namespace gg::tiled
