#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "physics/walkways.hpp"

namespace gg::bot {

// An area that paths avoid. Each node inside it costs `steps` extra steps.
struct Toll {
    Box area{};
    std::uint8_t steps = 0;
};

// A* search over the navigation grid. Only its allocations persist between searches, so it is not
// part of the game state.
class PathSearch {
public:
    // Returns the nodes from `start` to `goal`, or part of the way if the goal is very far. The
    // result is valid until the next search.
    std::span<const int> find(const physics::Walkways& walkways, const physics::DistanceGrid& grid,
                              std::span<const Toll> tolls, int start, int goal);

private:
    struct Visit {
        std::int32_t cost = 0;  // 0 until the node is reached
        int from = 0;
        std::uint8_t toll = 0;
        bool done = false;
    };
    struct Lead {
        std::int32_t promise = 0;
        int node = 0;

        // Ties are broken by node, so every standard library's heap gives the same order.
        bool operator>(const Lead& other) const {
            return std::pair{promise, node} > std::pair{other.promise, other.node};
        }
    };

    void prepare(const physics::Lattice& lattice, std::span<const Toll> tolls);
    void reach(const physics::DistanceGrid& grid, int from, int to, std::int32_t step, int goal);

    std::vector<Visit> visits_;
    std::vector<int> touched_;
    std::vector<Lead> leads_;
    std::vector<int> path_;
};

}  // namespace gg::bot
