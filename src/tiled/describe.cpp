#include "tiled/describe.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "tiled/placement.hpp"

namespace gg::tiled {
namespace {

using Json = nlohmann::json;

Json json_of(const Properties& properties);

// A value that does not suit its type is shown as the text it is.
Json json_of(const Property& property) {
    switch (property.type) {
        case PropertyType::Int:
        case PropertyType::Float:
        case PropertyType::Object:
            if (const auto whole = parse_whole(property.text)) return *whole;
            if (const auto number = parse_number(property.text)) return *number;
            break;
        case PropertyType::Bool:
            if (const auto truth = parse_truth(property.text)) return *truth;
            break;
        case PropertyType::Class:
            return json_of(property.members);
        case PropertyType::List: {
            Json items = Json::array();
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

Json json_of(const Properties& properties) {
    Json members = Json::object();
    for (const Property& property : properties) members[property.name] = json_of(property);
    return members;
}

// Without the digits that only widening a float has added.
double rounded(float coordinate) {
    constexpr double kStepsPerPixel = 10'000.0;
    return std::round(coordinate * kStepsPerPixel) / kStepsPerPixel;
}

Json json_of(const Map& map, const Layer& layer, const Object& object) {
    const Vec2 centre = stated_centre_of(map, layer, object);
    return {{"id", object.id},        {"class", object.class_name},
            {"name", object.name},    {"x", rounded(centre.x)},
            {"y", rounded(centre.y)}, {"properties", json_of(object.properties)}};
}

}  // namespace

std::string describe(const Map& map) {
    std::ptrdiff_t tiles = 0;
    std::multimap<std::pair<int, int>, Json> objects_by_id;
    for (const Layer& layer : map.layers) {
        tiles += std::count_if(layer.cells.begin(), layer.cells.end(),
                               [](Cell cell) { return !cell.empty(); });
        for (const Object& object : layer.objects) {
            objects_by_id.emplace(object.order(), json_of(map, layer, object));
        }
    }

    Json description{{"width", map.width},
                     {"height", map.height},
                     {"tilewidth", map.tile_width},
                     {"tileheight", map.tile_height},
                     {"tiles", tiles},
                     {"objects", Json::array()}};
    Json& objects = description["objects"];
    for (auto& [id, object] : objects_by_id) objects.push_back(std::move(object));

    constexpr int kOneLine = -1;
    return description.dump(kOneLine, ' ', false, Json::error_handler_t::replace);
}

}  // namespace gg::tiled
