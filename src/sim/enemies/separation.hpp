#pragma once

#include "sim/enemies/crowd_buffers.hpp"

// Pushes overlapping enemies apart.
namespace gg {

// An enemy slows down as it overlaps the one ahead, and stops completely at this overlap.
inline constexpr float kStoppingOverlap = 0.5f;

// Lists the pairs of agents that touch, or that could touch after this tick's pushes.
void find_pairs(CrowdBuffers& crowd);

// Runs one separation pass over those pairs, ignoring walls.
void separate_pairs(CrowdBuffers& crowd, bool records_overlap);

// Returns the direction from `from` to `to`. If they coincide, it is derived from the enemy's
// serial.
Vec2 separation_direction(Vec2 from, const CrowdBuffers::Agent& to);

}  // namespace gg
