#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/walls.hpp"

namespace gg::physics {

// A navigation graph on the walls' lattice. It records where a character of a given radius can
// stand, and which steps it can take.
//
// A node close to a wall is shifted slightly away from it; the resulting position is the node's
// "spot". Otherwise, whether a narrow gap is open would depend on how it lines up with the lattice.
class NavGrid {
public:
    enum Side : std::uint8_t { East, South, West, North };
    static constexpr std::array kSides{East, South, West, North};

    // Identifies a connected component: a character can walk between any two nodes of a region.
    using Region = std::int32_t;

    NavGrid(const Walls& walls, float radius);

    int size() const { return lattice_.size(); }
    Vec2 spot(int node) const;
    Region region(int node) const { return nodes_[node].region; }
    bool linked(int node, Side side) const { return (nodes_[node].links & (1U << side)) != 0; }
    int neighbour(int node, Side side) const;

    // Returns a node next to `point` with no wall between them, or nothing if the point is inside a
    // wall or a gap too narrow to stand in.
    std::optional<int> node_at(const Walls& walls, Vec2 point) const;

    // Returns the nearest spot in one of `regions`, or in any region if the list is empty.
    std::optional<Vec2> nearest_spot(Vec2 point, std::span<const Region> regions = {}) const;

private:
    static constexpr Region kBlocked = -1;
    static constexpr Region kUnlabelled = 0;

    struct Node {
        Region region = kBlocked;
        std::int8_t shift_x = 0;  // from the lattice point to the spot, in sixteenths of a pixel
        std::int8_t shift_y = 0;
        std::uint8_t links = 0;  // a bit for each Side
    };

    void find_spot(const Walls& walls, int node, float radius);
    void link(const Walls& walls, int node, Side side, float radius);
    void label_regions();

    Lattice lattice_;
    std::vector<Node> nodes_;
};

}  // namespace gg::physics
