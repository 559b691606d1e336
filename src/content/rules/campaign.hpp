#pragma once

#include <filesystem>
#include <string>

#include "core/value.hpp"

namespace gg {

struct AssetPaths;
namespace xml {
class Element;
}

// An adventure of linked maps, which the menu lists.
struct Campaign {
    std::string name{};         // text, or a string id
    std::string description{};  // the same; it may be empty
    Value start{};              // its first map
    std::size_t root = 0;       // the index in AssetRoots::folders of the mod that defines it
};

Campaign read_campaign(const xml::Element& element, std::size_t root);

// Returns the path of its first map, or throws InputError. A mod's own map comes before any other
// of that name.
std::filesystem::path find_campaign_start(const AssetPaths& assets, const Campaign& campaign);

}  // namespace gg
