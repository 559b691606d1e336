#include "editor/kit/project_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

using ProjectJson = nlohmann::json;

ProjectJson member_json(const EditorProperty& member) {
    const bool is_text = member.type == "string" || member.type == "color";
    ProjectJson json{
        {"name", member.name},
        {"type", member.type},
        {"value", is_text ? ProjectJson(member.value) : ProjectJson::parse(member.value)}};
    if (!member.enum_name.empty()) json["propertyType"] = member.enum_name;
    return json;
}

ProjectJson use_as_json(ClassTarget target) {
    if (target == ClassTarget::Map) return ProjectJson::array({"map"});
    if (target == ClassTarget::Layer) return ProjectJson::array({"layer"});
    return ProjectJson::array({"object", "tile"});
}

ProjectJson property_types_json(const EditorTypes& types) {
    ProjectJson all = ProjectJson::array();
    for (const EnumType& type : types.enums) {
        all.push_back({{"id", all.size() + 1},
                       {"name", type.name},
                       {"type", "enum"},
                       {"storageType", "string"},
                       {"values", type.values},
                       {"valuesAsFlags", false}});
    }
    for (const ClassType& type : types.classes) {
        ProjectJson members = ProjectJson::array();
        for (const EditorProperty& member : type.members) members.push_back(member_json(member));
        all.push_back({{"id", all.size() + 1},
                       {"name", type.name},
                       {"type", "class"},
                       {"color", type.color},
                       {"drawFill", true},
                       {"useAs", use_as_json(type.use_as)},
                       {"members", members}});
    }
    return all;
}

// Commands run in the project's folder and use relative paths, so that a checkout can be moved.
ProjectJson commands_json(const AssetPaths& assets, const fs::path& folder) {
    std::string mods;
    for (const fs::path& mod : assets.mods) {
        mods += fmt::format(R"( --mod "{}")", fs::relative(mod, folder).generic_string());
    }
    const fs::path program = fs::relative(assets.home / "tools" / "play", folder);
    const auto command = [&](const char* name, const char* shortcut, const char* arguments) {
        return ProjectJson{{"name", name},
                           {"shortcut", shortcut},
                           {"command", program.generic_string()},
                           {"arguments", arguments + mods},
                           {"workingDirectory", "%projectpath"},
                           {"saveBeforeExecute", true},
                           {"showOutput", true},
                           {"enabled", true}};
    };
    return ProjectJson::array({command("Play this map", "F5", "play %mapfile --watch"),
                               command("Check this map", "F6", "check %mapfile")});
}

}  // namespace

std::string project_json(const EditorTypes& types, const AssetPaths& assets,
                         const fs::path& folder) {
    constexpr int kIndent = 4;
    const ProjectJson project{
        {"automappingRulesFile", ""},          {"commands", commands_json(assets, folder)},
        {"extensionsPath", "extensions"},      {"folders", ProjectJson::array({"."})},
        {"objectTypesFile", kObjectTypesFile}, {"propertyTypes", property_types_json(types)}};
    return project.dump(kIndent, ' ', false, ProjectJson::error_handler_t::replace) + '\n';
}

}  // namespace gg::kit
