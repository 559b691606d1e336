#pragma once

#include <filesystem>
#include <string>

#include "content/asset_paths.hpp"

namespace gg::kit {

struct NewMod {
    std::string id{};    // of the mod, and of its campaign
    std::string name{};  // the same
    std::filesystem::path project_file{};
    std::filesystem::path test_file{};
};

// Writes a mod that is ready to play and to edit, and is named after `folder`. Throws InputError
// before it writes anything if the folder holds more than hidden files.
NewMod write_new_mod(AssetPaths assets, const std::filesystem::path& folder);

}  // namespace gg::kit
