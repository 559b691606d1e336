#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/nav_grid.hpp"

namespace gg::physics {

// Gives a path from any node to one of a few source nodes, at any distance. It searches the
// NavGrid's sector graph, and then only the one sector that a query starts in. Its paths are a
// little longer than a FlowField's, for about a 64th of the work.
//
// Like a FlowField it is lazy, and its results depend only on the NavGrid and the sources.
class SectorPaths {
public:
    // Restarts the search, unless the sources are unchanged. If the NavGrid changes, set no
    // sources.
    void set_sources(const NavGrid& nav_grid, std::span<const std::int32_t> sources);

    // Returns the node to head for from `node`, or nothing if it is a source or is unreachable.
    std::optional<int> next(const NavGrid& nav_grid, int node);

private:
    bool reaches(const SectorGraph& graph, int area);

    std::vector<std::int32_t> sources_;

    std::vector<std::int32_t> steps_;  // each area's distance from the nearest source, in areas
    std::vector<int> reached_;         // the search queue, nearest first
    std::size_t expanded_ = 0;         // how many areas in reached_ have been expanded
};

}  // namespace gg::physics
