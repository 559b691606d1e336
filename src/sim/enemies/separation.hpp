#pragma once

#include "sim/enemies/crowd_buffers.hpp"

// Pushes overlapping enemies apart.
namespace gg {

// An enemy slows down as it overlaps the one ahead, and stops completely at this overlap.
inline constexpr float kStoppingOverlap = 0.5f;

using AgentPairs = std::span<const physics::SpatialGrid::Pair>;

// Builds the crowd's grid, and returns the pairs of agents that touch or that could touch after
// this tick's pushes. In a heap far denser than enemies can stand, it returns only a sample of
// them.
AgentPairs find_pairs(CrowdBuffers& crowd);

// Runs one separation pass over those pairs, ignoring walls.
void separate_pairs(CrowdBuffers& crowd, AgentPairs pairs, bool records_overlap);

// Returns the direction of `offset`. If that has no length, the direction is derived from the
// enemy's serial.
Vec2 separation_direction(Vec2 offset, const Enemy& enemy);

}  // namespace gg
