#pragma once

#include <filesystem>

#include "check/asset_names.hpp"

namespace gg::check {

// Finds the files and folders of a mod that seem meant for the game, but lie where it does not
// look.
Faults mod_layout_faults(const std::filesystem::path& mod, const AssetIds& ids);

}  // namespace gg::check
