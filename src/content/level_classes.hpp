#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/rules.hpp"
#include "content/things.hpp"

// The classes of level objects and their properties. The level loader and the `place` script
// command both use these definitions.
namespace gg {

enum class PropertyKind {
    Whole,
    Number,
    Truth,
    Color,
    Text,
    Item,
    Table,
    Enemy,
    Hazard,
    Surface,
    Look,
    Offering,
    Control,
    Music
};

// The controls for which a sign can show the key or button.
inline constexpr Names<14> kControlNames{"move",    "aim",      "fire",   "shovel", "recall",
                                         "dodge",   "interact", "reload", "potion", "swap",
                                         "powerup", "grenade",  "bag",    "walk"};

struct PropertyRule {
    std::string name;
    PropertyKind kind;
    std::optional<std::string> default_value;  // unset if the property is required
    std::string meaning{};
};

class Properties;

struct LevelClass {
    std::string name;
    std::string meaning;
    std::vector<PropertyRule> properties;
    Plan (*read)(const Properties& properties, const Rules& rules);
    // If true, a tile object of this class is drawn with its tile. Otherwise the game draws its own
    // sprite.
    bool keeps_picture = false;
};

// Returns every class. Some defaults come from the tuning, so the list depends on the rules.
std::vector<LevelClass> level_classes(const Rules& rules);

// These return null if the name is unknown.
const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name);
const PropertyRule* find_rule(const LevelClass& level_class, std::string_view name);

// Parses an object's properties. Throws if one is missing or invalid, and ignores any that the
// class does not have.
Plan read_plan(const LevelClass& level_class, std::span<const Value> values, const Rules& rules,
               const Where& where);

// Returns the error message for an unknown class name, with a suggestion.
std::string unknown_class(std::span<const LevelClass> classes, std::string_view name);
// Returns the error message for an unknown property name, or nothing if the class has it.
std::optional<std::string> unknown_property(const LevelClass& level_class, std::string_view name);

}  // namespace gg
