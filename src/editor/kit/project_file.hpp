#pragma once

#include <filesystem>
#include <string>

#include "editor/kit/editor_types.hpp"

namespace gg::kit {

// Tiled 1.8 reads object defaults from this file. Later versions read them from the project.
inline constexpr std::string_view kObjectTypesFile = "objecttypes.xml";

// Returns the text of a .tiled-project file for `folder`, which must exist.
std::string project_json(const EditorTypes& types, const AssetPaths& assets,
                         const std::filesystem::path& folder);

}  // namespace gg::kit
