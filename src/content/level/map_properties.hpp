#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/fault.hpp"
#include "content/level/level_classes.hpp"
#include "tiled/map.hpp"

// Validates the properties of the map, its layers, its tiles and scenery objects. Designers may add
// their own properties to these, so an unknown name is reported only if it is one typo away from a
// known name and its value would be valid for that property.
namespace gg {

struct PropertyFault {
    std::string problem{};
    bool is_fatal = false;
};

// These return the known properties with their defaults, for the Tiled project.
std::vector<PropertySpec> map_property_specs(const Rules& rules);
std::vector<PropertySpec> layer_property_specs();

// Validates the properties of the map, its layers and the tiles of its tilesets.
Faults validate_map_properties(const tiled::Map& map);

// Returns true if the game reads this property on tile objects that are drawn with their tile.
bool is_image_property(std::string_view name);
// Validates one property of an object that is scenery or is drawn with its tile.
std::optional<PropertyFault> validate_scenery_property(const tiled::Property& property,
                                                       const tiled::Object& object);

// Returns an error message if `surface` is a typo of a built-in surface. Any other name is valid,
// because a mod can add surfaces.
std::optional<std::string> surface_typo_error(std::string_view surface);

// Returns true if `typed` is at most one edit from `name`: a letter added, dropped, changed or
// swapped with the next. Case, underscores, hyphens and spaces are ignored.
bool is_typo_of(std::string_view typed, std::string_view name);

// Returns true if `solid` is present and true. Unlike is_flag_set, it treats an invalid value as
// false.
bool is_solid(const tiled::Properties& properties);

}  // namespace gg
