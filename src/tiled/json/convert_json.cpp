#include "tiled/json/convert_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/value.hpp"

namespace gg::tiled {
namespace {

using xml::ConvertedElement;

// Removes a member from an object, and returns it. The conversion frees the JSON as it goes.
std::optional<JsonValue> take_member(JsonValue& object, std::string_view key) {
    const auto found = std::find_if(object.items.begin(), object.items.end(),
                                    [key](const JsonValue& member) { return member.key == key; });
    if (found == object.items.end()) return std::nullopt;
    JsonValue member = std::move(*found);
    object.items.erase(found);
    return member;
}

// An object or an array gets a text that a reader can quote when it expects a number.
std::string take_text(JsonValue& value) {
    if (value.kind == JsonKind::Object) return "{...}";
    if (value.kind == JsonKind::Array || value.kind == JsonKind::NumberList) return "[...]";
    return std::move(value.text);
}

void move_to_attribute(ConvertedElement& element, std::string name, JsonValue& value) {
    element.attributes.push_back({std::move(name), take_text(value), value.line});
}

// Most keys have the name of an attribute, so every member that is left becomes one.
ConvertedElement with_attributes(ConvertedElement element, JsonValue object) {
    element.attributes.reserve(object.items.size());
    for (JsonValue& member : object.items) move_to_attribute(element, member.key, member);
    return element;
}

// The members of a class have no declared types.
std::string_view inferred_type(const JsonValue& value) {
    // The names are in the order of JsonKind.
    constexpr std::array<std::string_view, 6> kTypes{"string", "float", "bool",
                                                     "class",  "list",  "list"};
    return kTypes[static_cast<std::size_t>(value.kind)];
}

class JsonConverter {
public:
    explicit JsonConverter(std::string file) : file_(std::move(file)) {}

    ConvertedElement convert_root(JsonValue input, std::string_view name) const {
        require_object(input, "the file's content");
        if (std::optional<JsonValue> type = take_member(input, "type"); type && type->text != name)
            value_of("type", *type).throw_expected(name);
        if (name == "tileset") return convert_tileset(std::move(input));

        ConvertedElement root{std::string(name), input.line};
        if (std::optional<JsonValue> tileset = take_object(input, "tileset"))
            root.children.push_back(convert_tileset(std::move(*tileset)));
        if (std::optional<JsonValue> object = take_object(input, "object"))
            root.children.push_back(convert_object(std::move(*object)));
        for (JsonValue& tileset : take_objects(input, "tilesets"))
            root.children.push_back(convert_tileset(std::move(tileset)));
        for (JsonValue& layer : take_objects(input, "layers"))
            root.children.push_back(convert_layer(std::move(layer)));
        add_properties(root, input);
        return with_attributes(std::move(root), std::move(input));
    }

private:
    Value value_of(std::string_view name, JsonValue& input) const {
        return {std::string(name), take_text(input), {file_, input.line}};
    }

    void require_object(JsonValue& input, std::string_view name) const {
        if (input.kind != JsonKind::Object)
            value_of(name, input).throw_expected("an object, in { }");
    }

    Value require_member(JsonValue& object, std::string_view owner, std::string_view key) const {
        if (std::optional<JsonValue> member = take_member(object, key))
            return value_of(key, *member);
        throw InputError({file_, object.line},
                         fmt::format("the {} needs the key \"{}\"", owner, key));
    }

    std::optional<JsonValue> take_object(JsonValue& owner, std::string_view key) const {
        std::optional<JsonValue> member = take_member(owner, key);
        if (member) require_object(*member, key);
        return member;
    }

    std::vector<JsonValue> objects_in(JsonValue list) const {
        if (list.kind != JsonKind::Array) value_of(list.key, list).throw_expected("a list, in [ ]");
        const std::string name = "an entry of " + list.key;
        for (JsonValue& item : list.items) require_object(item, name);
        return std::move(list.items);
    }

    std::vector<JsonValue> take_objects(JsonValue& owner, std::string_view key) const {
        std::optional<JsonValue> list = take_member(owner, key);
        return list ? objects_in(std::move(*list)) : std::vector<JsonValue>{};
    }

    // Converts a value that is not wrapped in an object with a name and a type.
    ConvertedElement convert_bare_value(std::string name, JsonValue value,
                                        std::string_view type) const {
        ConvertedElement property{std::move(name), value.line};
        property.attributes = {
            {"name", value.key, value.line},
            {"type", std::string(type.empty() ? inferred_type(value) : type), value.line}};
        add_value(property, std::move(value));
        return property;
    }

    // `types` is an object that has the types of some of the members, under the same keys.
    ConvertedElement convert_members(JsonValue members, const JsonValue& types) const {
        std::map<std::string_view, std::string_view> declared;
        for (const JsonValue& type : types.items) declared[type.key] = type.text;

        ConvertedElement properties{"properties", members.line};
        for (JsonValue& member : members.items) {
            const auto found = declared.find(member.key);
            const std::string_view type = found == declared.end() ? "" : found->second;
            properties.children.push_back(convert_bare_value("property", std::move(member), type));
        }
        return properties;
    }

    void add_value(ConvertedElement& property, JsonValue value) const {
        move_to_attribute(property, "value", value);
        if (value.kind == JsonKind::Object) {
            property.children.push_back(convert_members(std::move(value), {}));
            return;
        }
        for (JsonValue& item : value.items) {
            property.children.push_back(item.kind == JsonKind::Object
                                            ? convert_property("item", std::move(item))
                                            : convert_bare_value("item", std::move(item), {}));
        }
    }

    ConvertedElement convert_property(std::string name, JsonValue input) const {
        ConvertedElement property{std::move(name), input.line};
        if (std::optional<JsonValue> value = take_member(input, "value"))
            add_value(property, std::move(*value));
        return with_attributes(std::move(property), std::move(input));
    }

    // Before Tiled 1.2, properties are the members of an object.
    void add_properties(ConvertedElement& owner, JsonValue& input) const {
        std::optional<JsonValue> list = take_member(input, "properties");
        if (!list) return;
        if (list->kind == JsonKind::Object) {
            owner.children.push_back(convert_members(
                std::move(*list), take_member(input, "propertytypes").value_or(JsonValue{})));
            return;
        }
        ConvertedElement properties{"properties", list->line};
        for (JsonValue& property : objects_in(std::move(*list)))
            properties.children.push_back(convert_property("property", std::move(property)));
        owner.children.push_back(std::move(properties));
    }

    static void add_image(ConvertedElement& owner, JsonValue& input) {
        std::optional<JsonValue> source = take_member(input, "image");
        if (!source) return;
        ConvertedElement image{"image", source->line};
        move_to_attribute(image, "source", *source);
        if (std::optional<JsonValue> color = take_member(input, "transparentcolor"))
            move_to_attribute(image, "trans", *color);
        owner.children.push_back(std::move(image));
    }

    ConvertedElement convert_points(JsonValue list) const {
        ConvertedElement shape{list.key, list.line};
        std::string points;
        for (JsonValue& point : objects_in(std::move(list))) {
            points += require_member(point, "point", "x").text + ',';
            points += require_member(point, "point", "y").text + ' ';
        }
        shape.attributes.push_back({"points", std::move(points), shape.line});
        return shape;
    }

    ConvertedElement convert_object(JsonValue input) const {
        ConvertedElement object{"object", input.line};
        for (const char* const shape : {"ellipse", "capsule", "point"}) {
            std::optional<JsonValue> flag = take_member(input, shape);
            if (flag && value_of(shape, *flag).as_bool())
                object.children.push_back({shape, flag->line});
        }
        for (const std::string_view shape : {"polygon", "polyline"}) {
            if (std::optional<JsonValue> points = take_member(input, shape))
                object.children.push_back(convert_points(std::move(*points)));
        }
        if (const std::optional<JsonValue> text = take_member(input, "text"))
            object.children.push_back({"text", text->line});
        add_properties(object, input);
        return with_attributes(std::move(object), std::move(input));
    }

    void add_objects(ConvertedElement& group, JsonValue& input) const {
        for (JsonValue& object : take_objects(input, "objects"))
            group.children.push_back(convert_object(std::move(object)));
    }

    // Sets the content of a <data> or a <chunk>. A list of numbers is already in the form of CSV.
    void add_cells(ConvertedElement& block, JsonValue& input) const {
        std::optional<JsonValue> data = take_member(input, "data");
        if (!data) return;
        if (data->kind != JsonKind::NumberList && data->kind != JsonKind::String)
            value_of("data", *data).throw_expected("a list of gids, or base64 text");
        block.line = data->line;
        block.content = std::move(data->text);
    }

    ConvertedElement convert_tile_data(JsonValue& layer) const {
        ConvertedElement data{"data", layer.line};
        add_cells(data, layer);
        for (JsonValue& input : take_objects(layer, "chunks")) {
            ConvertedElement chunk{"chunk", input.line};
            add_cells(chunk, input);
            data.children.push_back(with_attributes(std::move(chunk), std::move(input)));
        }
        JsonValue encoding =
            take_member(layer, "encoding").value_or(JsonValue{.line = data.line, .text = "csv"});
        move_to_attribute(data, "encoding", encoding);
        if (std::optional<JsonValue> compression = take_member(layer, "compression"))
            move_to_attribute(data, "compression", *compression);
        return data;
    }

    ConvertedElement convert_layer(JsonValue input) const {
        constexpr std::array<std::string_view, 4> kTypes{"tilelayer", "objectgroup", "imagelayer",
                                                         "group"};
        Value type = require_member(input, "layer", "type");
        type.name = "layer type";
        ConvertedElement layer{std::string(kTypes[type.as_choice(kTypes)]), input.line};
        if (layer.name == "tilelayer") {
            layer.name = "layer";
            layer.children.push_back(convert_tile_data(input));
        }
        for (JsonValue& inner : take_objects(input, "layers"))
            layer.children.push_back(convert_layer(std::move(inner)));
        add_objects(layer, input);
        add_image(layer, input);
        add_properties(layer, input);
        return with_attributes(std::move(layer), std::move(input));
    }

    ConvertedElement convert_tile(JsonValue input) const {
        ConvertedElement tile{"tile", input.line};
        if (std::optional<JsonValue> group = take_object(input, "objectgroup")) {
            tile.children.push_back({"objectgroup", group->line});
            add_objects(tile.children.back(), *group);
        }
        ConvertedElement animation{"animation", input.line};
        for (JsonValue& frame : take_objects(input, "animation"))
            animation.children.push_back(with_attributes({"frame", frame.line}, frame));
        if (!animation.children.empty()) tile.children.push_back(std::move(animation));
        add_image(tile, input);
        add_properties(tile, input);
        return with_attributes(std::move(tile), std::move(input));
    }

    // Before Tiled 1.2, a tile's data is spread over three objects, whose keys are tile ids.
    std::vector<JsonValue> take_tiles(JsonValue& tileset) const {
        std::optional<JsonValue> tiles = take_member(tileset, "tiles");
        if (tiles && tiles->kind != JsonKind::Object) return objects_in(std::move(*tiles));

        std::vector<JsonValue> merged = tiles ? std::move(tiles->items) : std::vector<JsonValue>{};
        std::map<std::string, std::size_t> indices;
        for (std::size_t i = 0; i < merged.size(); ++i) indices[merged[i].key] = i;
        for (const std::string part : {"properties", "propertytypes"}) {
            JsonValue by_id = take_member(tileset, "tile" + part).value_or(JsonValue{});
            for (JsonValue& value : by_id.items) {
                const auto [entry, is_new] = indices.try_emplace(value.key, merged.size());
                if (is_new) merged.push_back({value.key, JsonKind::Object, value.line});
                value.key = part;
                merged[entry->second].items.push_back(std::move(value));
            }
        }
        for (JsonValue& tile : merged) {
            require_object(tile, "an entry of tiles");
            tile.items.push_back({"id", JsonKind::Number, tile.line, tile.key});
        }
        return merged;
    }

    ConvertedElement convert_tileset(JsonValue input) const {
        ConvertedElement tileset{"tileset", input.line};
        if (std::optional<JsonValue> offset = take_object(input, "tileoffset"))
            tileset.children.push_back(with_attributes({"tileoffset", offset->line}, *offset));
        for (JsonValue& tile : take_tiles(input))
            tileset.children.push_back(convert_tile(std::move(tile)));
        add_image(tileset, input);
        add_properties(tileset, input);
        return with_attributes(std::move(tileset), std::move(input));
    }

    std::string file_;
};

}  // namespace

ConvertedElement convert_json(JsonValue root, std::string_view root_name, const std::string& file) {
    return JsonConverter(file).convert_root(std::move(root), root_name);
}

}  // namespace gg::tiled
