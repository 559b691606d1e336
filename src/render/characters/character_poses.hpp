#pragma once

#include <string_view>

#include "render/pose.hpp"
#include "sim/state/player.hpp"

// The sprite ids of characters and their tools. What a look lacks is drawn with a plainer sprite of
// that look, or failing that with the gravedigger's. See docs/modding/characters.md.
namespace gg::render {

// `animation` is the end of the id, such as "die".
Pose character_pose(const Character& character, PlayerIndex player, std::string_view animation,
                    FrameSelector frame);
// Returns the view of the action that faces closest to `direction`.
Pose character_pose(const Character& character, PlayerIndex player, std::string_view action,
                    Vec2 direction, FrameSelector frame);

Pose tool_icon(const Tool& tool);
Pose held_tool_pose(const Tool& tool, Vec2 direction);
Pose smear_pose(const Tool& tool, int stage, Vec2 direction);

// A tool that holds its pile in a ring is not gripped, and floats beside its owner.
inline bool floats(const Tool& tool) {
    return tool.shape == PileShape::Ring;
}
// Returns where an idle floating tool is, relative to the point on the ground that it circles.
Vec2 orbit_offset(float ms);
inline constexpr float kOrbitHeight = 13.0f;

}  // namespace gg::render
