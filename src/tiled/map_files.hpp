#pragma once

#include <filesystem>
#include <vector>

#include "platform/file_system.hpp"

// Tells maps from the other files that Tiled's users keep beside them.
namespace gg::tiled {

// Returns true for .tmx, .tmj and .json, in any letter case.
bool has_map_extension(const std::filesystem::path& path);

// Returns the maps in a folder, sorted. It leaves out Automapping rule maps and .json files that
// are not maps. Of a map and its exports under the same stem, it keeps the .tmx, or else the .tmj.
// A damaged map is listed, so that loading it reports the damage. This reads the files.
std::vector<std::filesystem::path> list_maps(const FileSystem& files,
                                             const std::filesystem::path& folder);
// Like list_maps, but also searches subfolders.
std::vector<std::filesystem::path> list_maps_recursive(const FileSystem& files,
                                                       const std::filesystem::path& folder);

}  // namespace gg::tiled
