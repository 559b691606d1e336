#pragma once

#include <filesystem>
#include <string>

#include "kit/types.hpp"

namespace gg::kit {

// Tiled 1.8 reads object defaults from this file. Later versions read them from the project.
inline constexpr std::string_view kObjectTypesFile = "objecttypes.xml";

// Returns the text of a .tiled-project file for `folder`, which must exist.
std::string project_json(const Types& types, const Library& library,
                         const std::filesystem::path& folder);

}  // namespace gg::kit
