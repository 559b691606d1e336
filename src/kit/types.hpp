#pragma once

#include <string>
#include <vector>

#include "content/level_classes.hpp"
#include "kit/kit.hpp"

// The game's classes and properties, expressed as Tiled custom types.
namespace gg::kit {

// A property with a value: either a class's default or a template's override.
struct Member {
    std::string name{};
    std::string type{};       // int, float, bool, color or string
    std::string enum_name{};  // set if the string is chosen from an enum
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
    std::string color{};  // the colour of its shapes in the editor, as #RRGGBB
    std::vector<Member> members{};
};

struct Types {
    std::vector<EnumType> enums{};
    std::vector<ClassType> classes{};
};

Types editor_types(const Sources& inputs);

Member member_of(std::string name, PropertyKind kind, std::string value);

}  // namespace gg::kit
