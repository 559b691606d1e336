#include "editor/kit/templates.hpp"

#include <fmt/format.h>

#include "editor/kit/wiring_templates.hpp"
#include "render/draw_list.hpp"

namespace gg::kit {
namespace {

constexpr Vec2 kDown{0.0f, 1.0f};
constexpr Vec2 kTwoTiles{32.0f, 32.0f};

// An id may contain any character, so those that are unsafe in a file name are percent-encoded.
std::string template_path(std::string_view folder, std::string_view id) {
    constexpr std::string_view kUnsafe = "/\\:*?\"<>|%\t\n\r";
    std::string path = fmt::format("{}/", folder);
    for (const char letter : id) {
        const bool safe = kUnsafe.find(letter) == std::string_view::npos;
        path += safe ? std::string(1, letter) : fmt::format("%{:02x}", static_cast<int>(letter));
    }
    return path;
}

TemplateDef sprite_template(const std::string& class_name, Marker marker,
                            std::vector<EditorProperty> properties = {}) {
    return {class_name, class_name, std::move(marker), std::move(properties)};
}

// These classes use plain shapes, because for most of them the game would draw a marker's tile as
// scenery.
TemplateDef area_template(const std::string& class_name, Vec2 size,
                          std::vector<EditorProperty> properties = {}) {
    return {class_name, class_name, AreaShape{size}, std::move(properties), class_name};
}

// The player wins on entering the object's box, so the marker shows only the base of the gate.
TemplateDef exit_template() {
    constexpr Vec2 kExitSize{56.0f, 24.0f};
    return sprite_template("exit", {.pose = {"gate.shut"}, .box = kExitSize, .caption = "EXIT"});
}

// The game draws a spawner's tile, so this marker is cracked earth that lies flat on the ground.
TemplateDef spawner_template() {
    TemplateDef definition = sprite_template("spawner", {{"grave_crack", render::AtProgress{1.0f}}},
                                             {make_property("flat", PropertyKind::Bool, "true")});
    definition.label = "spawner";
    return definition;
}

std::vector<TemplateDef> class_templates(const KitInputs& inputs) {
    constexpr Vec2 kWallSize{64.0f, 16.0f};
    constexpr Vec2 kFogSize{128.0f, 32.0f};
    constexpr Vec2 kPlotSize{384.0f, 320.0f};
    const std::string& table = inputs.rules.tables.name(inputs.rules.tuning.chest.table);
    const std::string surface = inputs.surfaces.empty() ? "default" : inputs.surfaces.front();
    return {
        sprite_template("player_start", {render::facing_pose("hero0", "idle", kDown, {})}),
        exit_template(),
        sprite_template("chest", {{"chest.closed"}}),
        sprite_template("item_box", {{"item_box.closed"}}),
        sprite_template("breakable", {{"urn"}}),
        sprite_template("grave", {{"grave.intact"}},
                        {make_property("epitaph", PropertyKind::String, "Died rich")}),
        sprite_template("barrel", {{"barrel"}}),
        sprite_template("crate_point", {{"crate"}}),
        sprite_template("loot_point", {.pose = {"gem"}, .caption = "?"},
                        {make_property("table", PropertyKind::Table, table)}),
        sprite_template("sign", {{"signpost"}},
                        {make_property("text", PropertyKind::String, "Keep off the graves")}),
        spawner_template(),
        area_template("wall", kWallSize),
        area_template("surface", kTwoTiles,
                      {make_property("surface", PropertyKind::Surface, surface)}),
        area_template("fog", kFogSize),
        area_template("light", {}),
        sprite_template("stall", {{"stall"}}),
        sprite_template("trader", {{"trader"}}),
        sprite_template("shelf", {{"shelf"}}),
        area_template("plot", kPlotSize, {make_property("plots", PropertyKind::String, "plots")}),
    };
}

TemplateDef enemy_template(const std::string& id, const EnemyKind& kind) {
    Marker marker{render::facing_pose(kind.look, "idle", kDown, {}), {0.0f, -kind.hover}};
    TemplateDef definition{template_path("enemies", id),
                           "enemy",
                           {},
                           {make_property("kind", PropertyKind::Enemy, id)}};
    if (kind.disguised) {
        marker.pose.sprite = kind.look + ".sleep";
        definition.properties.push_back(make_property("asleep", PropertyKind::Bool, "true"));
        definition.label = id;
    }
    definition.appearance = marker;
    return definition;
}

Appearance hazard_appearance(const HazardKind& kind) {
    constexpr Vec2 kBladeSize{64.0f, 40.0f};
    constexpr Vec2 kBladeOffset{0.0f, -8.0f};
    switch (kind.style) {
        case HazardStyle::Floor:
        case HazardStyle::Current:
            return Marker{{kind.look + ".idle"}};
        case HazardStyle::Blade:
            return Marker{{kind.look}, kBladeOffset, kBladeSize};
        case HazardStyle::Oil:
            return Marker{{"oil.slick"}};
        case HazardStyle::Pit:
            break;
    }
    return AreaShape{kTwoTiles};
}

TemplateDef hazard_template(const std::string& id, const HazardKind& kind) {
    TemplateDef definition{template_path("hazards", id),
                           "hazard",
                           hazard_appearance(kind),
                           {make_property("kind", PropertyKind::Hazard, id)}};
    if (std::holds_alternative<AreaShape>(definition.appearance)) definition.label = id;
    return definition;
}

TemplateDef loot_template(ItemId item, const Rules& rules) {
    const std::string& id = rules.items.name(item);
    return {template_path("loot", id),
            "loot",
            Marker{render::stack_pose({item, 1}, rules, 0.0f)},
            {make_property("item", PropertyKind::Item, id)}};
}

}  // namespace

std::vector<TemplateDef> all_templates(const KitInputs& inputs) {
    const Rules& rules = inputs.rules;
    std::vector<TemplateDef> templates = class_templates(inputs);
    for (const EnemyKindId id : rules.enemies.ids()) {
        templates.push_back(enemy_template(rules.enemies.name(id), rules.enemies[id]));
    }
    for (const HazardKindId id : rules.hazards.ids()) {
        templates.push_back(hazard_template(rules.hazards.name(id), rules.hazards[id]));
    }
    for (const ItemId id : rules.items.ids()) templates.push_back(loot_template(id, rules));
    for (TemplateDef& each : wiring_templates()) templates.push_back(std::move(each));
    return templates;
}

}  // namespace gg::kit
