#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/nav_grid.hpp"

namespace gg::physics {

// Gives the shortest path from any nearby node to the nearest of a few source nodes.
//
// The breadth-first search is lazy: it expands only as far as a query needs, and resumes for a more
// distant one. Results depend only on the NavGrid and the sources, never on earlier queries, so
// this is a cache and not part of the game's state.
class FlowField {
public:
    // Nodes more than `max_steps` from every source count as unreachable. That bounds the work.
    FlowField(const NavGrid& nav_grid, std::uint8_t max_steps);

    // Restarts the search, unless the sources are unchanged. If the NavGrid changes, set no
    // sources.
    void set_sources(std::span<const std::int32_t> sources);

    bool reaches(const NavGrid& nav_grid, int node);

    // Returns the node to head for from `node`, or nothing if it is a source or is unreachable.
    std::optional<int> next(const NavGrid& nav_grid, int node);

private:
    std::uint8_t max_steps_;
    std::vector<std::int32_t> sources_;
    std::vector<std::uint8_t> steps_;  // each node's distance from the nearest source
    std::vector<int> reached_;         // the search queue, nearest first
    std::size_t expanded_ = 0;         // how many nodes in reached_ have been expanded
};

}  // namespace gg::physics
