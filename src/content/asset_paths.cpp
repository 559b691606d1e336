#include "content/asset_paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "platform/folders.hpp"

namespace gg {
namespace fs = std::filesystem;

fs::path find_game_folder() {
    for (fs::path folder = program_folder(); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const fs::path& home : {folder / "share" / "gravegoods", folder}) {
            if (disk().exists(home / "assets" / "data" / "tuning.xml")) return home;
        }
    }
    return GG_SOURCE_DIR;
}

bool has_mod_folder(const fs::path& folder) {
    return std::any_of(kModFolders.begin(), kModFolders.end(), [&](std::string_view subfolder) {
        std::error_code ignored;
        return fs::is_directory(disk().resolve(folder, subfolder), ignored);
    });
}

void add_mod(AssetPaths& assets, const fs::path& folder, const SourceLocation& named_at) {
    const auto fail = [&](const std::string& reason) {
        if (named_at.file.empty()) throw InputError({folder.string()}, reason);
        throw InputError(named_at, fmt::format("{}: {}", folder.string(), reason));
    };

    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) fail("there is no such mod folder");

    // Without this check, the folder would load as a mod that does nothing.
    if (!has_mod_folder(folder)) {
        const std::string layout =
            fmt::format("a mod keeps its files in the folders {}", fmt::join(kModFolders, ", "));
        for (const fs::path& inner : disk().list_folders(folder)) {
            if (has_mod_folder(inner))
                fail(fmt::format("{}; did you mean \"{}\"?", layout, inner.string()));
        }
        if (!disk().list_files(folder, ".xml").empty()) fail(layout);
    }
    assets.mods.push_back(folder);
}

AssetRoots asset_roots(const AssetPaths& assets) {
    std::vector<fs::path> roots{assets.home / "assets"};
    roots.insert(roots.end(), assets.mods.begin(), assets.mods.end());
    return {std::move(roots), assets.files};
}

fs::path find_level(const AssetPaths& assets, std::string_view name, const fs::path& folder) {
    std::vector<fs::path> search_folders(assets.mods.rbegin(), assets.mods.rend());
    search_folders.insert(search_folders.end(), {folder, fs::path{}, assets.home});

    for (const fs::path& base : search_folders) {
        fs::path path = assets.files->resolve(base, name);
        if (assets.files->exists(path)) return path;
    }
    return name;
}

}  // namespace gg
