#pragma once

#include <set>

#include "content/asset_paths.hpp"
#include "content/fault.hpp"
#include "content/level/level.hpp"

// Finds references to sprites, sounds and music that do not exist. None of these faults is fatal.
namespace gg::check {

struct AssetIds {
    std::set<std::string> sprites{};
    std::set<std::string> sounds{};
    std::set<std::string> music{};
};

// Checks the data files of the game and its mods, including the levels that the modes name.
Faults check_data_names(const AssetPaths& assets, const Rules& rules, const AssetIds& ids);

// Checks a level's properties, including its looks, dialogue ids and string ids.
Faults check_level_names(const Level& level, const Rules& rules, const AssetIds& ids);

}  // namespace gg::check
