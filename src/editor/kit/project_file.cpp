#include "editor/kit/project_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "platform/child_process.hpp"
#include "platform/folders.hpp"

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

using ProjectJson = nlohmann::json;

ProjectJson member_json(const EditorProperty& member) {
    const bool is_text = member.type == "string" || member.type == "color" || member.type == "file";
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

bool is_inside(const fs::path& folder, const fs::path& parent) {
    return *fs::relative(folder, parent).begin() != "..";
}

// Commands run in the project's folder and use relative paths, so that it can be moved. They go
// through `sh`, because a file that was zipped may no longer be executable.
ProjectJson commands_json(const AssetPaths& assets, const fs::path& folder) {
    std::string mods;
    bool is_mods_own = false;
    for (const fs::path& mod : assets.mods) {
        mods += fmt::format(R"( --mod "{}")", fs::relative(mod, folder).generic_string());
        is_mods_own = is_mods_own || is_inside(folder, mod);
    }
    const auto command = [&](const char* name, const char* shortcut, const char* arguments) {
        return ProjectJson{{"name", name},
                           {"shortcut", shortcut},
                           {"command", "sh"},
                           {"arguments", fmt::format("{} {}{}", kLauncherFile, arguments, mods)},
                           {"workingDirectory", "%projectpath"},
                           {"saveBeforeExecute", true},
                           {"showOutput", true},
                           {"enabled", true}};
    };
    const ProjectJson play = command("Play this map", "F5", "play %mapfile --watch");
    if (!is_mods_own)
        return ProjectJson::array({play, command("Check this map", "F6", "check %mapfile")});
    return ProjectJson::array({play, command("Check the mod", "F6", "check"),
                               command("Update templates and lists", "", "kit .")});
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

std::string launcher_script(const AssetPaths& assets, const fs::path& folder) {
    // The checkout's own kit is committed, so it must not hold a path of this machine.
    std::error_code ignored;
    const bool is_checkouts_own = fs::equivalent(folder, assets.home / "levels", ignored) &&
                                  fs::exists(assets.home / "tools" / "play", ignored);
    const fs::path program = is_checkouts_own ? "../tools/play" : program_folder() / "gravegoods";
    return fmt::format(
        R"(# Tiled's commands start the game through this script, which `gravegoods kit` writes.
# On another computer, it starts the game that is installed there.
game={}
[ -x "$game" ] || game=gravegoods
exec "$game" "$@"
)",
        shell_quoted(program.generic_string()));
}

}  // namespace gg::kit
