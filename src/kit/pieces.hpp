#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "kit/types.hpp"
#include "view/pose.hpp"

// What each template of the kit is.
namespace gg::kit {

// A picture whose centre is where the object stands.
struct Marker {
    view::Pose pose{};
    Vec2 offset{};  // from the centre to the sprite's anchor, as the game draws it
    // Where the object's size is a rule of play, the picture is cut to that size and framed.
    std::optional<Vec2> box{};
    std::string caption{};  // written below the centre
};

// A rectangle; with no size, a point.
struct Area {
    Vec2 size{};
};

struct Piece {
    std::string path{};  // under templates/, without an extension
    std::string class_name{};
    std::variant<Marker, Area> form{};
    std::vector<Member> properties{};  // what makes it this piece; its class has the rest
    std::string label{};               // the object's name, where its look does not say what it is
};

// One for each class, and for each enemy, hazard and item.
std::vector<Piece> all_pieces(const Sources& sources);

}  // namespace gg::kit
