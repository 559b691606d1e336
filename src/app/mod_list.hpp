#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/asset_paths.hpp"
#include "ui/menu_data.hpp"

namespace gg::app {

// Describes the mods of the user folder and those that are `enabled` in the settings. Any other mod
// in `previous` stays listed, so that it can be switched on again. `loaded` has the mods in use.
std::vector<ui::MenuMod> list_mods(const std::vector<ui::MenuMod>& previous,
                                   const std::filesystem::path& user_folder,
                                   const std::vector<std::string>& enabled,
                                   const AssetPaths& loaded);

}  // namespace gg::app
