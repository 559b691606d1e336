#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/level/level_object.hpp"
#include "content/rules/rules.hpp"

// The classes of level objects and their properties. The level loader and the `place` script
// command both use these definitions.
namespace gg {

enum class PropertyKind {
    Int,
    Float,
    Bool,
    Color,
    String,
    Item,
    Table,
    Enemy,
    Hazard,
    Surface,
    GunFinish,
    StallKind,
    Control,
    Music,
    When,      // text, or an object reference
    Object,    // an object reference, or the name of an object
    Map,       // the path of a map
    Key,       // an item that goes in the bag
    Dialogue,  // the id of a dialogue, or text
};

// The controls for which a sign can show the key or button.
inline constexpr Names<14> kControlNames{"move",    "aim",      "fire",   "shovel", "recall",
                                         "dodge",   "interact", "reload", "potion", "swap",
                                         "powerup", "grenade",  "bag",    "walk"};

struct PropertySpec {
    std::string name;
    PropertyKind kind;
    std::optional<std::string> default_value;  // unset if the property is required
    std::string description{};
};

class PropertyReader;

struct LevelClass {
    std::string name;
    std::string description;
    std::vector<PropertySpec> properties;
    ObjectDef (*read)(const PropertyReader& properties, const Rules& rules);
    // If true, a tile object of this class is drawn with its tile. Otherwise the game draws its own
    // sprite.
    bool draws_tile = false;
};

// Returns every class. Some defaults come from the tuning, so the list depends on the rules.
std::vector<LevelClass> level_classes(const Rules& rules);

// These return null if the name is unknown.
const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name);
const PropertySpec* find_property_spec(const LevelClass& level_class, std::string_view name);

// Parses an object's properties. Throws if one is missing or invalid, and ignores any that the
// class does not have.
ObjectDef parse_object_def(const LevelClass& level_class, std::span<const Value> values,
                           const Rules& rules, const SourceLocation& where);

// Returns the error message for an unknown class name, with a suggestion.
std::string unknown_class_error(std::span<const LevelClass> classes, std::string_view name);
// Returns the error message for an unknown property name, or nothing if the class has it.
std::optional<std::string> unknown_property_error(const LevelClass& level_class,
                                                  std::string_view name);

}  // namespace gg
