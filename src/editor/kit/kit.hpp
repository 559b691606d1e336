#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/asset_paths.hpp"
#include "content/rules/rules.hpp"

// Generates the Tiled kit: a project, object templates and their images. It is built from the
// game's own definitions, so the editor and the game always agree.
namespace gg::kit {

struct KitInputs {
    AssetPaths assets{};
    Rules rules{};
    std::vector<std::string> surfaces{};  // the surfaces that have footstep sounds
    std::vector<std::string> music{};
};

KitInputs load_kit_inputs(const AssetPaths& assets);

// Writes the kit's files into `folder`, creating it if necessary, and leaves other files alone.
// Returns the backup folder that holds the replaced files, or an empty path if none were replaced.
std::filesystem::path write_kit(const KitInputs& inputs, const std::filesystem::path& folder);

}  // namespace gg::kit
