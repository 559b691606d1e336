#pragma once

#include "sim/enemies/crowd_buffers.hpp"

// Keeping the members of a crowd out of each other.
namespace gg {

// An enemy that is crushed against one ahead walks more slowly, and at this overlap not at all.
inline constexpr float kCrushThatStops = 0.5f;

// Lists the members that touch, or that a tick's pushes may bring to touch.
void find_pairs(CrowdBuffers& crowd);

// One pass over those pairs. It knows nothing of walls.
void part_pairs(CrowdBuffers& crowd, bool measures_crush);

// The way from `from` to `to`. Two on the very same spot part by their serials.
Vec2 way_apart(Vec2 from, const CrowdBuffers::Member& to);

}  // namespace gg
