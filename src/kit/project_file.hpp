#pragma once

#include <filesystem>
#include <string>

#include "kit/types.hpp"

namespace gg::kit {

// Tiled 1.8 takes the defaults of objects from this file, and later versions from the project.
inline constexpr std::string_view kObjectTypesFile = "objecttypes.xml";

// The text of a .tiled-project that is to lie in `folder`, which must exist.
std::string project_json(const Types& types, const Library& library,
                         const std::filesystem::path& folder);

}  // namespace gg::kit
