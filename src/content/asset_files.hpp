#pragma once

#include <filesystem>
#include <vector>

#include "platform/file_system.hpp"

// Lists where a root keeps its text, sprites, sounds and plots.
namespace gg {

// Returns `folder` and the folders under it, in load order. The deepest come first, so that an old
// copy in a subfolder does not replace a file above it.
std::vector<std::filesystem::path> folders_in_load_order(const FileSystem& files,
                                                         const std::filesystem::path& folder);

// Returns the XML files under ROOT/text, in load order. It leaves out each text/CODE/.
std::vector<std::filesystem::path> text_files(const FileSystem& files,
                                              const std::filesystem::path& root);

// If `folder` is one of the game's, such as levels/graveyard/plots, returns the absolute paths of
// the folders of that name in the mods. `roots` is AssetRoots::folders.
std::vector<std::filesystem::path> mod_counterparts(const FileSystem& files,
                                                    const std::vector<std::filesystem::path>& roots,
                                                    const std::filesystem::path& folder);

}  // namespace gg
