#pragma once

#include <set>

#include "content/fault.hpp"
#include "content/level.hpp"
#include "content/library.hpp"

// Finds names of sprites, sounds and music that nothing defines. None of them stops play.
namespace gg::check {

struct AssetIds {
    std::set<std::string> sprites{};
    std::set<std::string> sounds{};
    std::set<std::string> music{};
};

// In the data files of the game and its mods. This covers the levels that modes name too.
Faults data_name_faults(const Library& library, const Rules& rules, const AssetIds& ids);

// In a level's properties. This covers the string ids of its title and signs too.
Faults level_name_faults(const Level& level, const Rules& rules, const AssetIds& ids);

}  // namespace gg::check
