#include "content/asset_paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "content/mod_manifest.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

bool looks_like_mod(const fs::path& folder) {
    return has_mod_folder(folder) || disk().exists(disk().resolve(folder, kManifestFile));
}

// Without these checks, the folder would load as a mod that does nothing.
void require_mod_layout(const fs::path& mod, const SourceLocation& named_at) {
    const auto fail = [&](const std::string& reason) {
        if (named_at.file.empty()) throw InputError({mod.string()}, reason);
        throw InputError(named_at, fmt::format("{}: {}", mod.string(), reason));
    };

    if (!disk().is_folder(mod)) {
        if (disk().exists(mod)) fail("a mod must be a folder or a .zip file");
        fail(has_zip_extension(mod) ? "there is no such zip file" : "there is no such mod folder");
    }
    if (looks_like_mod(mod)) return;

    const std::string layout =
        fmt::format("a mod keeps its files in the folders {}", fmt::join(kModFolders, ", "));
    for (const fs::path& inner : disk().list_folders(mod)) {
        if (looks_like_mod(inner))
            fail(fmt::format("{}; did you mean \"{}\"?", layout, inner.string()));
    }
    if (has_zip_extension(mod) || !disk().list_files(mod, ".xml").empty()) fail(layout);
}

}  // namespace

bool has_mod_folder(const fs::path& folder) {
    return std::any_of(kModFolders.begin(), kModFolders.end(), [&](std::string_view subfolder) {
        return disk().is_folder(disk().resolve(folder, subfolder));
    });
}

void add_mod(AssetPaths& assets, const fs::path& mod, const SourceLocation& named_at) {
    const FileSystem& files = *assets.files;
    // This comes first, so that hot reload watches the mod even if it is refused.
    const ModManifest added = read_manifest(files, mod);
    require_mod_layout(mod, named_at);

    std::vector<ModManifest> mods;
    for (ModManifest& earlier : read_manifests(files, assets.mods)) {
        if (files.canonical(earlier.path) == files.canonical(mod)) continue;
        // Two folders of one name may be different mods, so only a manifest's id shows a copy.
        if (earlier.id != added.id || earlier.where.file.empty() || added.where.file.empty()) {
            mods.push_back(std::move(earlier));
            continue;
        }
        assets.duplicate_mods.push_back(
            {added.where, fmt::format("the mod \"{}\" is also at {}:{}; only this copy is loaded",
                                      added.id, earlier.where.file, earlier.where.line)});
    }
    mods.push_back(added);
    assets.mods = sort_by_requirements(mods);
}

AssetRoots asset_roots(const AssetPaths& assets) {
    validate_requirements(read_manifests(*assets.files, assets.mods));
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
