#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/sector_graph.hpp"
#include "physics/walls.hpp"

namespace gg::physics {

// A navigation graph on the walls' lattice. It records where a character of a given radius can
// stand, and which steps it can take.
//
// A node close to a wall is shifted slightly away from it; the resulting position is the node's
// "spot". Otherwise, whether a narrow gap is open would depend on how it lines up with the lattice.
class NavGrid {
public:
    NavGrid(const Walls& walls, float radius);

    // Call this after the walls have changed inside these boxes. The grid is then the same as a new
    // one would be.
    void update(const Walls& walls, std::span<const Box> changes);

    const Lattice& lattice() const { return lattice_; }
    const SectorGraph& sectors() const { return sectors_; }
    int size() const { return lattice_.size(); }
    bool is_open(int node) const { return nodes_[node].is_open; }
    Vec2 spot(int node) const;
    // These two take an open node. `area` returns its area in sectors().
    int area(int node) const {
        return sectors_.area_at(node % lattice_.columns, node / lattice_.columns);
    }
    Region region(int node) const { return sectors_.region(area(node)); }

    bool linked(int node, Side side) const { return (nodes_[node].links & (1U << side)) != 0; }
    int neighbour(int node, Side side) const { return lattice_.neighbour(node, side); }

    // Calls `visit` with each node that one step reaches, and with whether that step is diagonal. A
    // diagonal step is allowed when both L-shaped routes to its node are open.
    template <class Visit>
    void for_each_step(int node, const Visit& visit) const {
        for (const Side side : kSides) {
            if (!linked(node, side)) continue;
            const int ahead = neighbour(node, side);
            visit(ahead, false);
            const Side turn = clockwise_of(side);
            if (linked(node, turn) && linked(ahead, turn) && linked(neighbour(node, turn), side))
                visit(neighbour(ahead, turn), true);
        }
    }

    // Returns a node next to `point` with no wall between them, or nothing if the point is inside a
    // wall or a gap too narrow to stand in.
    std::optional<int> node_at(const Walls& walls, Vec2 point) const;

    // Returns the nearest spot in one of `regions`, or in any region if the list is empty.
    std::optional<Vec2> nearest_spot(Vec2 point, std::span<const Region> regions = {}) const;

private:
    struct Node {
        bool is_open = false;
        std::int8_t shift_x = 0;  // from the lattice point to the spot, in sixteenths of a pixel
        std::int8_t shift_y = 0;
        std::uint8_t links = 0;  // a bit for each Side
    };

    void find_spot(const Walls& walls, int node);
    void update_link(const Walls& walls, int node, Side side);
    Sector sector_at(int column, int row) const;

    Lattice lattice_;
    float radius_;
    std::vector<Node> nodes_;
    SectorGraph sectors_;
};

}  // namespace gg::physics
