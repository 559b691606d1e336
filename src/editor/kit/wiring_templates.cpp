#include "editor/kit/wiring_templates.hpp"

#include "render/draw_list.hpp"

namespace gg::kit {
namespace {

struct AreaStyle {
    std::string folder;
    std::string look_suffix;
    std::string npc_look;
};

EditorProperty enabled_flag(std::string name) {
    return make_property(std::move(name), PropertyKind::Bool, "true");
}

TemplateDef styled_template(std::string path, const std::string& class_name,
                            const std::string& look, Marker marker,
                            std::vector<EditorProperty> properties = {}) {
    properties.push_back(make_look_property(class_name, look));
    return {std::move(path), class_name, std::move(marker), std::move(properties)};
}

// A marker is as large as the object's box, so it shows only the middle of a standing sprite.
Marker barrier_marker(std::string sprite, Vec2 size, std::string emblem = {}) {
    constexpr Vec2 kToFoot{0.0f, 13.0f};
    return {.pose = {std::move(sprite)},
            .offset = kToFoot,
            .box = size,
            .repeats = true,
            .emblem = {std::move(emblem)}};
}

void add_door_templates(const AreaStyle& area, std::vector<TemplateDef>& templates) {
    const std::string look = "door" + area.look_suffix;
    // The class's `when` is text. A door most often follows one object, which a click can pick.
    const EditorProperty when = make_property("when", PropertyKind::Object, "");
    const EditorProperty key = make_property("key", PropertyKind::Key, "iron_key");
    const auto add = [&](const std::string& name, const std::string& sprite, Vec2 size) {
        templates.push_back(styled_template(area.folder + name, "door", look,
                                            barrier_marker(sprite, size), {when}));
        templates.push_back(styled_template(area.folder + name + "_locked", "door", look,
                                            barrier_marker(sprite, size, "padlock"), {key}));
    };
    add("door", look + ".shut", {32.0f, 16.0f});
    add("door_vertical", look + ".side.shut", {16.0f, 32.0f});
}

void add_area_templates(const AreaStyle& area, std::vector<TemplateDef>& templates) {
    constexpr Vec2 kPlateSize{24.0f, 24.0f};
    constexpr Vec2 kBarricadeSize{32.0f, 16.0f};
    const std::string lever = "switch" + area.look_suffix;
    const std::string plate = "plate" + area.look_suffix;
    const std::string barricade = "barricade" + area.look_suffix;
    const auto add = [&](const std::string& name, const std::string& class_name,
                         const std::string& look, Marker marker,
                         std::vector<EditorProperty> properties) {
        templates.push_back(styled_template(area.folder + name, class_name, look, std::move(marker),
                                            std::move(properties)));
    };
    add("switch", "switch", lever, {{lever + ".off"}}, {});
    add("switch_bank_shot", "switch", lever, {{lever + ".target.off"}},
        {enabled_flag("bank_shot")});
    add("plate", "plate", plate,
        {.pose = {plate + ".up"}, .box = kPlateSize, .emblem = {"plate.up.mark"}}, {});
    add("plate_gold", "plate", plate,
        {.pose = {plate + ".gold.up"}, .box = kPlateSize, .emblem = {"plate.gold.up.mark"}},
        {make_property("gold", PropertyKind::Int, "50")});
    add("breakable_solid", "breakable", barricade, barrier_marker(barricade, kBarricadeSize),
        {enabled_flag("solid")});
    add("npc", "npc", area.npc_look, {{area.npc_look}},
        {make_property("dialogue", PropertyKind::String, "Good evening.")});
    add_door_templates(area, templates);
}

TemplateDef stairs_template(const std::string& look, const std::string& caption) {
    constexpr Vec2 kStairsSize{40.0f, 24.0f};
    return styled_template("exit_" + look, "exit", look,
                           {.pose = {look + ".open"}, .box = kStairsSize, .caption = caption},
                           {make_property("needs_quota", PropertyKind::Bool, "false")});
}

}  // namespace

std::vector<TemplateDef> wiring_templates() {
    constexpr Vec2 kTriggerSize{64.0f, 32.0f};
    constexpr Vec2 kRouteEnd{96.0f, 0.0f};
    const render::Pose hero = render::facing_pose("hero0", "idle", {0.0f, 1.0f}, {});
    std::vector<TemplateDef> templates{
        {"trigger", "trigger", AreaShape{kTriggerSize}, {}, "trigger"},
        {"patrol_route", "", LineShape{{{}, kRouteEnd}}, {}, "route"},
        {"player_start_named", "player_start", Marker{.pose = hero, .caption = "AT"}, {}, "stairs"},
        {"npc_dialogue",
         "npc",
         Marker{.pose = {"sexton"}, .caption = "..."},
         {make_property("dialogue", PropertyKind::Dialogue, "")}},
        stairs_template("stairs_down", "DOWN"),
        stairs_template("stairs_up", "UP")};
    add_area_templates({"", "", "sexton"}, templates);
    add_area_templates({"catacombs/", "_catacombs", "bone_clerk"}, templates);
    add_area_templates({"chapel/", "_chapel", "nun"}, templates);
    return templates;
}

}  // namespace gg::kit
