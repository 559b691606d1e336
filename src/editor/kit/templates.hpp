#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editor/kit/editor_types.hpp"
#include "render/pose.hpp"

// Describes the kit's object templates.
namespace gg::kit {

// An image that is centred on the object's position.
struct Marker {
    render::Pose pose{};
    Vec2 offset{};  // from the centre to the sprite's anchor, as the game draws it
    // Set if the object's size affects gameplay. The image is then cropped to this size and given a
    // border.
    std::optional<Vec2> box{};
    std::string caption{};  // written below the centre
    bool repeats = false;   // draws the sprite once for each 16 x 16 px of the box
    render::Pose emblem{};  // drawn over the centre, if it names a sprite
};

// A rectangle, or a point if the size is zero.
struct AreaShape {
    Vec2 size{};
};

// A polyline, relative to the object's position.
struct LineShape {
    std::vector<Vec2> points{};
};

using Appearance = std::variant<Marker, AreaShape, LineShape>;

struct TemplateDef {
    std::string path{};        // under templates/, without an extension
    std::string class_name{};  // empty for a shape that other objects only refer to
    Appearance appearance{};
    std::vector<EditorProperty> properties{};  // overrides of the class's defaults
    std::string label{};  // the object's name, if its image does not identify it
};

// Returns a template for each class, enemy, hazard and item.
std::vector<TemplateDef> all_templates(const KitInputs& inputs);

}  // namespace gg::kit
