#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/rules.hpp"
#include "content/things.hpp"

// The classes that a level's objects can have, and their properties: the one definition, which
// the level reader and the `place` command of scripts both follow.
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

// What a sign can show the key or button for.
inline constexpr Names<14> kControlNames{"move",    "aim",      "fire",   "shovel", "recall",
                                         "dodge",   "interact", "reload", "potion", "swap",
                                         "powerup", "grenade",  "bag",    "walk"};

struct PropertyRule {
    std::string name;
    PropertyKind kind;
    std::optional<std::string> fallback;  // none: it must be given
    std::string meaning{};
};

class Properties;

struct LevelClass {
    std::string name;
    std::string meaning;
    std::vector<PropertyRule> properties;
    Plan (*read)(const Properties& properties, const Rules& rules);
    // Whether a tile object of this class shows its tile. The game draws the others itself.
    bool keeps_picture = false;
};

// Some defaults come from the tuning, so the list depends on the rules.
std::vector<LevelClass> level_classes(const Rules& rules);

// Each is null if there is none of that name.
const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name);
const PropertyRule* find_rule(const LevelClass& level_class, std::string_view name);

// Throws for a property that is missing or unusable. Those the class lacks are ignored.
Plan read_plan(const LevelClass& level_class, std::span<const Value> given, const Rules& rules,
               const Where& where);

// The problem with a name that nothing has, worded for a message.
std::string unknown_class(std::span<const LevelClass> classes, std::string_view name);
// The same for a property; nothing if the class has it.
std::optional<std::string> unknown_property(const LevelClass& level_class, std::string_view name);

}  // namespace gg
