#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "platform/file_system.hpp"

namespace gg {

// The folders from which the game loads its assets and levels.
struct AssetPaths {
    std::filesystem::path home{};  // holds assets/ and levels/
    std::vector<std::filesystem::path> mods{};
    const FileSystem* files = &disk();  // must outlive everything that is loaded from it
};

// Returns the nearest folder above the program that holds the assets, as a checkout or an installed
// game does. For a build outside the checkout, it returns the checkout.
std::filesystem::path find_game_folder();

// The subfolders of a mod that the game reads.
inline constexpr std::array<std::string_view, 6> kModFolders{"data",  "text",   "sprites",
                                                             "fonts", "sounds", "levels"};
bool has_mod_folder(const std::filesystem::path& folder);

// Appends a mod. Throws if `folder` does not look like one.
void add_mod(AssetPaths& assets, const std::filesystem::path& folder,
             const SourceLocation& named_at = {});

AssetRoots asset_roots(const AssetPaths& assets);

// Resolves a level's path. A relative path is tried in each mod from last to first, then in
// `folder` (that of the file that names the level), the working folder and the game's own folder.
std::filesystem::path find_level(const AssetPaths& assets, std::string_view name,
                                 const std::filesystem::path& folder = {});

}  // namespace gg
