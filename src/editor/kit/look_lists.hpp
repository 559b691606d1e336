#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/asset_paths.hpp"
#include "editor/kit/editor_types.hpp"

// The choices that Tiled offers for the `look` of each class.
namespace gg::kit {

// Returns "DoorLook" for "door".
std::string look_list_name(std::string_view class_name);

// Returns a list for each class that has a look, of the looks that have all their sprites.
std::vector<EnumType> look_lists(const AssetPaths& assets);

}  // namespace gg::kit
