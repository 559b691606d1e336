#include "app/mod_list.hpp"

#include <algorithm>
#include <set>

#include "content/mod_conflicts.hpp"
#include "content/mod_manifest.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

ui::MenuMod describe_mod(const fs::path& path) {
    ui::MenuMod mod{.name = path.filename().string(), .path = path.string()};
    try {
        const ModManifest manifest = read_manifest(disk(), path);
        mod = {manifest.name, path.string(), manifest.id, manifest.version};
        for (const Value& required : manifest.requirements)
            mod.requirements.push_back(required.text);
    } catch (const InputError& error) {
        mod.error = error.what();
    }
    return mod;
}

// The window has little room, so the paths in a message start at the mod's own name.
std::string without_mod_folders(std::string message, const std::vector<ui::MenuMod>& mods) {
    for (const ui::MenuMod& mod : mods) {
        const std::string name = fs::path(mod.path).filename().string();
        for (std::size_t at = message.find(mod.path); at != std::string::npos;
             at = message.find(mod.path, at + name.size()))
            message.replace(at, mod.path.size(), name);
    }
    return message;
}

void add_conflicts(std::vector<ui::MenuMod>& mods, const AssetPaths& loaded) {
    Faults conflicts;
    try {
        conflicts = find_mod_conflicts(loaded);
    } catch (const InputError&) {
        // A file has been damaged since it was loaded. The next load reports that.
        return;
    }
    for (const Fault& conflict : conflicts) {
        const std::string message = format_diagnostic(conflict.where, conflict.problem);
        for (ui::MenuMod& mod : mods) {
            if (message.find(mod.path + '/') != std::string::npos)
                mod.conflicts.push_back(without_mod_folders(message, mods));
        }
    }
}

}  // namespace

std::vector<ui::MenuMod> list_mods(const std::vector<ui::MenuMod>& previous,
                                   const fs::path& user_folder,
                                   const std::vector<std::string>& enabled,
                                   const AssetPaths& loaded) {
    std::set<fs::path> paths(enabled.begin(), enabled.end());
    if (!user_folder.empty()) {
        for (const fs::path& path : list_mods_in(disk(), user_folder / "mods")) paths.insert(path);
    }
    for (const ui::MenuMod& mod : previous) {
        std::error_code ignored;
        if (fs::exists(mod.path, ignored)) paths.emplace(mod.path);
    }

    std::vector<ui::MenuMod> mods;
    mods.reserve(paths.size());
    for (const fs::path& path : paths) mods.push_back(describe_mod(path));
    // A mod of the command line is always on, so it meets a requirement whatever the player does.
    for (const fs::path& path : loaded.mods) {
        if (paths.contains(path)) continue;
        const std::string id = describe_mod(path).id;
        for (ui::MenuMod& mod : mods) std::erase(mod.requirements, id);
    }
    for (ui::MenuMod& mod : mods) {
        if (!mod.error.empty()) mod.error = without_mod_folders(mod.error, mods);
    }
    add_conflicts(mods, loaded);
    return mods;
}

}  // namespace gg::app
