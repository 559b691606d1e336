#pragma once

#include <filesystem>

#include "editor/check/asset_names.hpp"

namespace gg::check {

// Finds files and folders in a mod that seem intended for the game but that it will not load,
// because of their name or location.
Faults check_mod_layout(const std::filesystem::path& mod, const AssetIds& ids);

}  // namespace gg::check
