#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "physics/walkways.hpp"

namespace gg::bot {

// Ground that a way should go round, if that costs less than `steps` for each node on it.
struct Toll {
    Box area{};
    std::uint8_t steps = 0;
};

// A* over the walkways. It keeps only its memory from one search to the next, so it is no part of
// a game's state.
class PathSearch {
public:
    // The nodes from `start` to `goal`, or toward it if it is very far. Valid until the next
    // search.
    std::span<const int> find(const physics::Walkways& walkways, const physics::DistanceGrid& grid,
                              std::span<const Toll> tolls, int start, int goal);

private:
    struct Visit {
        std::int32_t cost = 0;  // 0 until it is reached
        int from = 0;
        std::uint8_t toll = 0;
        bool done = false;
    };
    struct Lead {
        std::int32_t promise = 0;
        int node = 0;

        // No two rank alike, so every library's heap gives the same order.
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
