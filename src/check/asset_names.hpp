#pragma once

#include <set>

#include "content/fault.hpp"
#include "content/level.hpp"
#include "content/library.hpp"

// Finds references to sprites, sounds and music that do not exist. None of these faults is fatal.
namespace gg::check {

struct AssetIds {
    std::set<std::string> sprites{};
    std::set<std::string> sounds{};
    std::set<std::string> music{};
};

// Checks the data files of the game and its mods, including the levels that the modes name.
Faults data_name_faults(const Library& library, const Rules& rules, const AssetIds& ids);

// Checks a level's properties, including the string ids of its title and signs.
Faults level_name_faults(const Level& level, const Rules& rules, const AssetIds& ids);

}  // namespace gg::check
