#pragma once

#include <string>
#include <vector>

#include "content/level/level_classes.hpp"
#include "editor/kit/kit.hpp"

// The game's classes and properties, expressed as Tiled custom types.
namespace gg::kit {

// A property with a value: either a class's default or a template's override.
struct EditorProperty {
    std::string name{};
    std::string type{};       // int, float, bool, color, file, object or string
    std::string enum_name{};  // set if the string is chosen from an enum
    std::string value{};
};

struct EnumType {
    std::string name{};
    std::vector<std::string> values{};
};

enum class ClassTarget { Object, Map, Layer };

struct ClassType {
    std::string name{};
    ClassTarget use_as = ClassTarget::Object;
    std::string color{};  // the colour of its shapes in the editor, as #RRGGBB
    std::vector<EditorProperty> members{};
};

struct EditorTypes {
    std::vector<EnumType> enums{};
    std::vector<ClassType> classes{};
};

EditorTypes editor_types(const KitInputs& inputs);

EditorProperty make_property(std::string name, PropertyKind kind, std::string value);
// Returns the `look` property of a class, which is chosen from that class's list.
EditorProperty make_look_property(std::string_view class_name, std::string look);

}  // namespace gg::kit
