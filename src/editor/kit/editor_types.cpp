#include "editor/kit/editor_types.hpp"

#include <fmt/format.h>

#include "content/level/map_properties.hpp"
#include "editor/kit/look_lists.hpp"
#include "render/palette.hpp"

namespace gg::kit {
namespace {

// Returns an empty string for a kind that is not an enum. In Tiled, enums and classes share one
// namespace.
std::string enum_name_of(PropertyKind kind) {
    switch (kind) {
        case PropertyKind::Item:
            return "Item";
        case PropertyKind::Table:
            return "Table";
        case PropertyKind::Enemy:
            return "EnemyKind";
        case PropertyKind::Hazard:
            return "HazardKind";
        case PropertyKind::Surface:
            return "SurfaceKind";
        case PropertyKind::GunFinish:
            return "Look";
        case PropertyKind::StallKind:
            return "Offering";
        case PropertyKind::Control:
            return "Control";
        case PropertyKind::Music:
            return "Music";
        case PropertyKind::Key:
            return "Key";
        case PropertyKind::Dialogue:
            return "Dialogue";
        case PropertyKind::Int:
        case PropertyKind::Float:
        case PropertyKind::Bool:
        case PropertyKind::Color:
        case PropertyKind::String:
        case PropertyKind::When:
        case PropertyKind::Object:
        case PropertyKind::Map:
            break;
    }
    return {};
}

std::string storage_type_of(PropertyKind kind) {
    if (kind == PropertyKind::Int) return "int";
    if (kind == PropertyKind::Float) return "float";
    if (kind == PropertyKind::Bool) return "bool";
    if (kind == PropertyKind::Color) return "color";
    if (kind == PropertyKind::Map) return "file";
    if (kind == PropertyKind::Object) return "object";
    return "string";
}

std::string shape_color_of(std::string_view class_name) {
    const std::map<std::string_view, Color> colors{
        {"wall", render::kRed},    {"hazard", render::kHex},  {"surface", render::kSpectre},
        {"light", render::kAmber}, {"fog", render::kMoonlit}, {"enemy", render::kRot},
        {"spawner", render::kRot}, {"trigger", render::kHex}};
    const auto found = colors.find(class_name);
    const Color color = found == colors.end() ? render::kGold : found->second;
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

EditorProperty default_property(std::string_view class_name, const PropertySpec& spec) {
    std::string value = spec.default_value.value_or("");
    if (spec.name == "look" && spec.kind == PropertyKind::String)
        return make_look_property(class_name, std::move(value));
    // Nothing can be typed into a list, and a character's words must be.
    const PropertyKind kind =
        spec.kind == PropertyKind::Dialogue ? PropertyKind::String : spec.kind;
    return make_property(spec.name, kind, std::move(value));
}

// Any item in the bag can open a door, but the keys come first.
std::vector<std::string> key_names(const Rules& rules) {
    std::vector<std::string> keys;
    std::vector<std::string> others;
    for (const ItemId id : rules.items.ids()) {
        if (!rules.items[id].goes_in_bag) continue;
        (rules.items[id].is_key ? keys : others).push_back(rules.items.name(id));
    }
    keys.insert(keys.end(), others.begin(), others.end());
    return keys;
}

// No class uses this list, so add_blank_enum_values does not give it a blank value.
std::vector<std::string> dialogue_names(const Rules& rules) {
    std::vector<std::string> names = rules.dialogues.names();
    names.insert(names.begin(), "");
    return names;
}

ClassType class_type(const std::string& name, ClassTarget target,
                     std::span<const PropertySpec> properties) {
    ClassType type{name, target, shape_color_of(name)};
    for (const PropertySpec& spec : properties)
        type.members.push_back(default_property(name, spec));
    return type;
}

// Tiled displays a value that is not in an enum as the enum's first value, which would mislead the
// designer. So an enum starts with a blank value if any class defaults to blank.
void add_blank_enum_values(EditorTypes& types) {
    for (EnumType& choices : types.enums) {
        const auto is_blank = [&](const EditorProperty& member) {
            return member.enum_name == choices.name && member.value.empty();
        };
        const auto has_blank = [&](const ClassType& type) {
            return std::any_of(type.members.begin(), type.members.end(), is_blank);
        };
        if (std::any_of(types.classes.begin(), types.classes.end(), has_blank))
            choices.values.insert(choices.values.begin(), "");
    }
}

}  // namespace

EditorProperty make_property(std::string name, PropertyKind kind, std::string value) {
    if (kind == PropertyKind::Object && value.empty()) value = "0";  // Tiled's id for no object
    return {std::move(name), storage_type_of(kind), enum_name_of(kind), std::move(value)};
}

EditorProperty make_look_property(std::string_view class_name, std::string look) {
    return {"look", "string", look_list_name(class_name), std::move(look)};
}

EditorTypes editor_types(const KitInputs& inputs) {
    const Rules& rules = inputs.rules;
    EditorTypes types{.enums = {{enum_name_of(PropertyKind::Item), rules.items.names()},
                                {enum_name_of(PropertyKind::Table), rules.tables.names()},
                                {enum_name_of(PropertyKind::Enemy), rules.enemies.names()},
                                {enum_name_of(PropertyKind::Hazard), rules.hazards.names()},
                                {enum_name_of(PropertyKind::Surface), inputs.surfaces},
                                {enum_name_of(PropertyKind::GunFinish),
                                 {kGunFinishNames.begin(), kGunFinishNames.end()}},
                                {enum_name_of(PropertyKind::StallKind),
                                 {kStallKindNames.begin(), kStallKindNames.end()}},
                                {enum_name_of(PropertyKind::Control),
                                 {kControlNames.begin(), kControlNames.end()}},
                                {enum_name_of(PropertyKind::Music), inputs.music},
                                {enum_name_of(PropertyKind::Key), key_names(rules)},
                                {enum_name_of(PropertyKind::Dialogue), dialogue_names(rules)}}};
    for (EnumType& looks : look_lists(inputs.assets)) types.enums.push_back(std::move(looks));
    for (const LevelClass& level_class : level_classes(rules)) {
        types.classes.push_back(
            class_type(level_class.name, ClassTarget::Object, level_class.properties));
    }
    types.classes.push_back(class_type("level", ClassTarget::Map, map_property_specs(rules)));
    types.classes.push_back(class_type("layer", ClassTarget::Layer, layer_property_specs()));
    add_blank_enum_values(types);
    return types;
}

}  // namespace gg::kit
