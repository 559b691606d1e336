#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "physics/nav_grid.hpp"
#include "physics/sector_paths.hpp"

namespace gg::bot {

// An area that paths avoid. Each node inside it costs `steps` extra steps.
struct AreaCost {
    Box area{};
    std::uint8_t steps = 0;
};

// A* search over the navigation grid. Only its allocations persist between searches, so it is not
// part of the game state.
class PathSearch {
public:
    // Returns the nodes from `start` to `goal`, or part of the way if the goal is very far. The
    // result is valid until the next search.
    std::span<const int> find(const physics::NavGrid& nav_grid, const physics::DistanceGrid& grid,
                              std::span<const AreaCost> area_costs, int start, int goal);

private:
    struct NodeRecord {
        std::int32_t cost = 0;  // 0 until the node is reached
        int from = 0;
        std::uint8_t penalty = 0;
        bool done = false;
    };
    struct OpenNode {
        std::int32_t estimated_cost = 0;
        int node = 0;

        // Ties are broken by node, so every standard library's heap gives the same order.
        bool operator>(const OpenNode& other) const {
            return std::pair{estimated_cost, node} > std::pair{other.estimated_cost, other.node};
        }
    };

    // Returns false if it gave up before it reached the goal.
    bool search(const physics::NavGrid& nav_grid, const physics::DistanceGrid& grid,
                std::span<const AreaCost> area_costs, int start, int goal);
    int waypoint_toward(const physics::NavGrid& nav_grid, int start, int goal);
    void prepare(const physics::Lattice& lattice, std::span<const AreaCost> area_costs);
    void relax_edge(const physics::DistanceGrid& grid, int from, int to, std::int32_t step,
                    int goal);

    std::vector<NodeRecord> records_;
    std::vector<int> touched_;
    std::vector<OpenNode> open_nodes_;
    std::vector<int> path_;
    physics::SectorPaths coarse_paths_;
};

}  // namespace gg::bot
