#include "content/mod_conflicts.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "content/mod_manifest.hpp"
#include "content/rules/rules.hpp"
#include "core/text.hpp"
#include "xml/document.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

struct ModDefinition {
    SourceLocation where{};
    bool only_appends = false;
};
// The keys are as a warning prints them, such as `item "herb"` or `<shift>`.
using ModDefinitions = std::map<std::string, ModDefinition>;

std::string definition_key(std::string_view kind, std::string_view id) {
    return fmt::format("{} \"{}\"", trim_lower(kind), trim_lower(id));
}

// <tuning> and <company> are left out, because they change only the attributes that they set.
void add_definitions(ModDefinitions& definitions, const xml::Element& root) {
    for (const xml::Element& element : root.children()) {
        const std::string tag = trim_lower(element.name());
        const std::optional<Value> id = element.find("id");
        if (!id && tag != "shift" && tag != "endless" && tag != "arena") continue;
        const std::string key = id ? definition_key(tag, id->text) : fmt::format("<{}>", tag);
        const ModDefinition definition{element.where(), element.as_bool("append", false)};
        if (definition.only_appends && !id) continue;  // added stops outlast a new <shift>
        if (!definition.only_appends || !definitions.contains(key)) definitions[key] = definition;
    }
}

// Collects the images and sound files that `element` and its descendants name.
void add_named_files(std::set<fs::path>& named, const FileSystem& files,
                     const xml::Element& element) {
    for (const std::string_view attribute : {"image", "file"}) {
        if (const std::optional<Value> file = element.find(attribute))
            named.insert(files.resolve(element.folder(), trimmed(file->text)).lexically_normal());
    }
    for (const xml::Element& child : element.children()) add_named_files(named, files, child);
}

// A file that no XML file names defines the sprite or the sound of its own name.
void add_media(ModDefinitions& definitions, const FileSystem& files, const fs::path& mod,
               const std::string& kind, std::initializer_list<std::string_view> extensions) {
    const std::string plural = kind + 's';
    const fs::path folder = files.resolve(mod, plural);
    std::set<fs::path> named;
    for (const fs::path& path : files.list_files_recursive(folder, ".xml")) {
        const xml::Document document(files, path, plural, xml::Format::Native);
        add_definitions(definitions, document.root());
        add_named_files(named, files, document.root());
    }
    for (const std::string_view extension : extensions) {
        for (const fs::path& path : files.list_files_recursive(folder, extension)) {
            if (named.contains(path.lexically_normal())) continue;
            definitions.emplace(definition_key(kind, path.stem().string()),
                                ModDefinition{{path.string()}});
        }
    }
}

ModDefinitions definitions_in(const FileSystem& files, const fs::path& mod) {
    ModDefinitions definitions;
    for (const fs::path& path : data_files(files, mod))
        add_definitions(definitions,
                        xml::Document(files, path, "content", xml::Format::Native).root());
    for (const Value& string : load_strings(files, mod))
        definitions[definition_key("string", string.name)] = {string.where};
    add_media(definitions, files, mod, "sprite", {".png"});
    add_media(definitions, files, mod, "sound", {".wav", ".ogg"});
    return definitions;
}

// Returns the ids that each mod requires, directly or through others. The mods are in load order.
std::vector<std::set<std::string>> all_requirements(const std::vector<ModManifest>& mods) {
    std::vector<std::set<std::string>> all;
    std::map<std::string, std::set<std::string>> by_id;
    for (const ModManifest& mod : mods) {
        std::set<std::string> ids;
        for (const Value& required : mod.requirements) {
            ids.insert(required.text);
            ids.insert(by_id[required.text].begin(), by_id[required.text].end());
        }
        all.push_back(by_id[mod.id] = std::move(ids));
    }
    return all;
}

Fault conflict_warning(const std::string& key, const ModDefinition& earlier,
                       const ModDefinition& later) {
    const SourceLocation& other = earlier.where;
    const std::string place =
        other.line == 0 ? other.file : fmt::format("{}:{}", other.file, other.line);
    if (earlier.only_appends) {
        return {later.where,
                fmt::format("{} is replaced here, so what another mod adds to it at {} "
                            "is lost; load that mod later",
                            key, place)};
    }
    return {
        later.where,
        fmt::format("{} is also defined by another mod, at {}; this one replaces it", key, place)};
}

}  // namespace

Faults find_mod_conflicts(const AssetPaths& assets) {
    Faults faults = assets.duplicate_mods;
    if (assets.mods.size() < 2) return faults;
    const std::vector<ModManifest> mods = read_manifests(*assets.files, assets.mods);
    const std::vector<std::set<std::string>> required = all_requirements(mods);

    // For each key, the mods whose definition or additions are still in use.
    std::map<std::string, std::vector<std::pair<std::size_t, ModDefinition>>> in_use;
    for (std::size_t mod = 0; mod < mods.size(); ++mod) {
        for (const auto& [key, definition] : definitions_in(*assets.files, mods[mod].path)) {
            auto& sources = in_use[key];
            if (!definition.only_appends) {
                for (const auto& [earlier_mod, earlier] : sources) {
                    if (!required[mod].contains(mods[earlier_mod].id))
                        faults.push_back(conflict_warning(key, earlier, definition));
                }
                sources.clear();
            }
            sources.emplace_back(mod, definition);
        }
    }
    return faults;
}

}  // namespace gg
