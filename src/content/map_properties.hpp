#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/fault.hpp"
#include "content/level_classes.hpp"
#include "tiled/map.hpp"

// The properties that the game reads outside its classes: on the map, layers, tiles and scenery.
// Designers keep properties of their own in these places, so a strange name is no fault there.
// A name is one only when it is a single slip from ours and its value would suit ours.
namespace gg {

struct PropertyFault {
    std::string problem{};
    bool stops_play = false;
};

// With the values that they have when left out, for an editor to offer.
std::vector<PropertyRule> properties_of_maps(const Rules& rules);
std::vector<PropertyRule> properties_of_layers();

// Of the map itself, its layers and the tiles of its tilesets.
Faults map_property_faults(const tiled::Map& map);

// Whether the game reads a property of this name on a tile object whose picture it shows.
bool describes_picture(std::string_view name);
// Of one of the properties of an object that is scenery, or that shows its picture.
std::optional<PropertyFault> scenery_fault(const tiled::Property& property,
                                           const tiled::Object& object);

// Any word can be a surface, since a mod can give it sounds, so this finds only slips.
std::optional<std::string> misspelt_surface(std::string_view surface);

// Whether one letter added, dropped, changed or swapped with the next makes `typed` into `name`.
// Letter case and the marks between words count for nothing.
bool is_slip_for(std::string_view typed, std::string_view name);

// Whether `solid` is there and true. Unlike is_marked, it takes a bad value as false.
bool is_solid(const tiled::Properties& properties);

}  // namespace gg
