#include "kit/types.hpp"

#include <fmt/core.h>

#include "content/map_properties.hpp"
#include "view/palette.hpp"

namespace gg::kit {
namespace {

using Kind = PropertyKind;

// Empty for a kind that is not a choice. Enums and classes share one list of names in Tiled.
std::string enum_name_of(Kind kind) {
    switch (kind) {
        case Kind::Item:
            return "Item";
        case Kind::Table:
            return "Table";
        case Kind::Enemy:
            return "EnemyKind";
        case Kind::Hazard:
            return "HazardKind";
        case Kind::Surface:
            return "SurfaceKind";
        case Kind::Look:
            return "Look";
        case Kind::Offering:
            return "Offering";
        case Kind::Control:
            return "Control";
        case Kind::Music:
            return "Music";
        case Kind::Whole:
        case Kind::Number:
        case Kind::Truth:
        case Kind::Color:
        case Kind::Text:
            break;
    }
    return {};
}

std::string storage_type_of(Kind kind) {
    if (kind == Kind::Whole) return "int";
    if (kind == Kind::Number) return "float";
    if (kind == Kind::Truth) return "bool";
    if (kind == Kind::Color) return "color";
    return "string";
}

std::string shape_color_of(std::string_view class_name) {
    const std::map<std::string_view, Color> colors{
        {"wall", view::kRed},    {"hazard", view::kHex},  {"surface", view::kSpectre},
        {"light", view::kAmber}, {"fog", view::kMoonlit}, {"enemy", view::kRot},
        {"spawner", view::kRot}};
    const auto found = colors.find(class_name);
    const Color color = found == colors.end() ? view::kGold : found->second;
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

ClassType class_type(const std::string& name, Use use, std::span<const PropertyRule> properties) {
    ClassType type{name, use, shape_color_of(name)};
    for (const PropertyRule& rule : properties) {
        type.members.push_back(member_of(rule.name, rule.kind, rule.fallback.value_or("")));
    }
    return type;
}

// Tiled shows a value that is not in the list as the list's first, which the game would not
// agree with. So a list starts with a blank if any class leaves that choice unmade.
void offer_blanks(Types& types) {
    for (EnumType& choices : types.enums) {
        const auto is_unmade = [&](const Member& member) {
            return member.enum_name == choices.name && member.value.empty();
        };
        const auto has_unmade = [&](const ClassType& type) {
            return std::any_of(type.members.begin(), type.members.end(), is_unmade);
        };
        if (std::any_of(types.classes.begin(), types.classes.end(), has_unmade))
            choices.values.insert(choices.values.begin(), "");
    }
}

}  // namespace

Member member_of(std::string name, PropertyKind kind, std::string value) {
    return {std::move(name), storage_type_of(kind), enum_name_of(kind), std::move(value)};
}

Types editor_types(const Sources& sources) {
    const Rules& rules = sources.rules;
    Types types{
        .enums = {{enum_name_of(Kind::Item), rules.items.names()},
                  {enum_name_of(Kind::Table), rules.tables.names()},
                  {enum_name_of(Kind::Enemy), rules.enemies.names()},
                  {enum_name_of(Kind::Hazard), rules.hazards.names()},
                  {enum_name_of(Kind::Surface), sources.surfaces},
                  {enum_name_of(Kind::Look), {kLookNames.begin(), kLookNames.end()}},
                  {enum_name_of(Kind::Offering), {kOfferingNames.begin(), kOfferingNames.end()}},
                  {enum_name_of(Kind::Control), {kControlNames.begin(), kControlNames.end()}},
                  {enum_name_of(Kind::Music), sources.music}}};
    for (const LevelClass& level_class : level_classes(rules)) {
        types.classes.push_back(class_type(level_class.name, Use::Object, level_class.properties));
    }
    types.classes.push_back(class_type("level", Use::Map, properties_of_maps(rules)));
    types.classes.push_back(class_type("layer", Use::Layer, properties_of_layers()));
    offer_blanks(types);
    return types;
}

}  // namespace gg::kit
