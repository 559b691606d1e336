#include "kit/project_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

using Json = nlohmann::json;

Json member_json(const Member& member) {
    const bool is_text = member.type == "string" || member.type == "color";
    Json json{{"name", member.name},
              {"type", member.type},
              {"value", is_text ? Json(member.value) : Json::parse(member.value)}};
    if (!member.enum_name.empty()) json["propertyType"] = member.enum_name;
    return json;
}

Json uses_json(Use use) {
    if (use == Use::Map) return Json::array({"map"});
    if (use == Use::Layer) return Json::array({"layer"});
    return Json::array({"object", "tile"});
}

Json property_types_json(const Types& types) {
    Json all = Json::array();
    for (const EnumType& type : types.enums) {
        all.push_back({{"id", all.size() + 1},
                       {"name", type.name},
                       {"type", "enum"},
                       {"storageType", "string"},
                       {"values", type.values},
                       {"valuesAsFlags", false}});
    }
    for (const ClassType& type : types.classes) {
        Json members = Json::array();
        for (const Member& member : type.members) members.push_back(member_json(member));
        all.push_back({{"id", all.size() + 1},
                       {"name", type.name},
                       {"type", "class"},
                       {"color", type.color},
                       {"drawFill", true},
                       {"useAs", uses_json(type.use)},
                       {"members", members}});
    }
    return all;
}

// Commands run in the project's folder and name files from there, so a checkout can be moved.
Json commands_json(const Library& library, const fs::path& folder) {
    std::string mods;
    for (const fs::path& mod : library.mods) {
        mods += fmt::format(R"( --mod "{}")", fs::relative(mod, folder).generic_string());
    }
    const fs::path program = fs::relative(library.home / "tools" / "play", folder);
    const auto command = [&](const char* name, const char* shortcut, const char* arguments) {
        return Json{{"name", name},
                    {"shortcut", shortcut},
                    {"command", program.generic_string()},
                    {"arguments", arguments + mods},
                    {"workingDirectory", "%projectpath"},
                    {"saveBeforeExecute", true},
                    {"showOutput", true},
                    {"enabled", true}};
    };
    return Json::array({command("Play this map", "F5", "play %mapfile --watch"),
                        command("Check this map", "F6", "check %mapfile")});
}

}  // namespace

std::string project_json(const Types& types, const Library& library, const fs::path& folder) {
    constexpr int kIndent = 4;
    const Json project{
        {"automappingRulesFile", ""},          {"commands", commands_json(library, folder)},
        {"extensionsPath", "extensions"},      {"folders", Json::array({"."})},
        {"objectTypesFile", kObjectTypesFile}, {"propertyTypes", property_types_json(types)}};
    return project.dump(kIndent, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace gg::kit
