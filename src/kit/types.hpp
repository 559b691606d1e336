#pragma once

#include <string>
#include <vector>

#include "content/level_classes.hpp"
#include "kit/kit.hpp"

// The game's classes and properties in Tiled's terms.
namespace gg::kit {

// A property with a value: a class's default, or what a template sets.
struct Member {
    std::string name{};
    std::string type{};       // int, float, bool, color or string
    std::string enum_name{};  // for a string that is chosen from a list
    std::string value{};
};

struct EnumType {
    std::string name{};
    std::vector<std::string> values{};
};

enum class Use { Object, Map, Layer };

struct ClassType {
    std::string name{};
    Use use = Use::Object;
    std::string color{};  // of its shapes in the editor, as #RRGGBB
    std::vector<Member> members{};
};

struct Types {
    std::vector<EnumType> enums{};
    std::vector<ClassType> classes{};
};

Types editor_types(const Sources& sources);

Member member_of(std::string name, PropertyKind kind, std::string value);

}  // namespace gg::kit
