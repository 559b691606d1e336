#pragma once

#include <filesystem>
#include <string>

#include "editor/kit/editor_types.hpp"

namespace gg::kit {

// Tiled 1.8 reads object defaults from this file. Later versions read them from the project.
inline constexpr std::string_view kObjectTypesFile = "objecttypes.xml";

inline constexpr std::string_view kProjectFileName = "gravegoods.tiled-project";
// The only file of a kit that says where the game is.
inline constexpr std::string_view kLauncherFile = "run-game.sh";

// Returns the text of kLauncherFile for `folder`.
std::string launcher_script(const AssetPaths& assets, const std::filesystem::path& folder);

// Returns the text of a .tiled-project file for `folder`, which must exist.
std::string project_json(const EditorTypes& types, const AssetPaths& assets,
                         const std::filesystem::path& folder);

}  // namespace gg::kit
