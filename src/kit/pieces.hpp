#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "kit/types.hpp"
#include "view/pose.hpp"

// Describes the kit's object templates.
namespace gg::kit {

// An image that is centred on the object's position.
struct Marker {
    view::Pose pose{};
    Vec2 offset{};  // from the centre to the sprite's anchor, as the game draws it
    // Set if the object's size affects gameplay. The image is then cropped to this size and given a
    // border.
    std::optional<Vec2> box{};
    std::string caption{};  // written below the centre
};

// A rectangle, or a point if the size is zero.
struct Area {
    Vec2 size{};
};

struct Piece {
    std::string path{};  // under templates/, without an extension
    std::string class_name{};
    std::variant<Marker, Area> form{};
    std::vector<Member> properties{};  // overrides of the class's defaults
    std::string label{};               // the object's name, if its image does not identify it
};

// Returns a template for each class, enemy, hazard and item.
std::vector<Piece> all_pieces(const Sources& inputs);

}  // namespace gg::kit
