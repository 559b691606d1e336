#include "editor/kit/editor_types.hpp"

#include <fmt/format.h>

#include "content/level/map_properties.hpp"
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
        case PropertyKind::Int:
        case PropertyKind::Float:
        case PropertyKind::Bool:
        case PropertyKind::Color:
        case PropertyKind::String:
            break;
    }
    return {};
}

std::string storage_type_of(PropertyKind kind) {
    if (kind == PropertyKind::Int) return "int";
    if (kind == PropertyKind::Float) return "float";
    if (kind == PropertyKind::Bool) return "bool";
    if (kind == PropertyKind::Color) return "color";
    return "string";
}

std::string shape_color_of(std::string_view class_name) {
    const std::map<std::string_view, Color> colors{
        {"wall", render::kRed},    {"hazard", render::kHex},  {"surface", render::kSpectre},
        {"light", render::kAmber}, {"fog", render::kMoonlit}, {"enemy", render::kRot},
        {"spawner", render::kRot}};
    const auto found = colors.find(class_name);
    const Color color = found == colors.end() ? render::kGold : found->second;
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

ClassType class_type(const std::string& name, ClassTarget target,
                     std::span<const PropertySpec> properties) {
    ClassType type{name, target, shape_color_of(name)};
    for (const PropertySpec& spec : properties) {
        type.members.push_back(
            make_property(spec.name, spec.kind, spec.default_value.value_or("")));
    }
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
    return {std::move(name), storage_type_of(kind), enum_name_of(kind), std::move(value)};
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
                                {enum_name_of(PropertyKind::Music), inputs.music}}};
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
