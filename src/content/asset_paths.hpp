#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "content/fault.hpp"
#include "core/error.hpp"
#include "platform/file_system.hpp"
#include "platform/folders.hpp"

namespace gg {

// The folders from which the game loads its assets and levels.
struct AssetPaths {
    std::filesystem::path home{};               // holds assets/ and levels/
    std::vector<std::filesystem::path> mods{};  // folders and zips, in load order
    const FileSystem* files = &disk();          // must outlive everything that is loaded from it
    Faults duplicate_mods{};  // a warning for each mod that another with its id has replaced
};

bool has_mod_folder(const std::filesystem::path& folder);

// Adds a mod, which is a folder or a zip. It goes last, unless an earlier mod requires it, and it
// replaces an earlier copy of itself. Throws if `mod` does not look like one.
void add_mod(AssetPaths& assets, const std::filesystem::path& mod,
             const SourceLocation& named_at = {});

// Throws InputError if a mod requires one that has not been added.
AssetRoots asset_roots(const AssetPaths& assets);

// Resolves a level's path. A relative path is tried in each mod from last to first, then in
// `folder` (that of the file that names the level), the working folder and the game's own folder.
std::filesystem::path find_level(const AssetPaths& assets, std::string_view name,
                                 const std::filesystem::path& folder = {});

}  // namespace gg
