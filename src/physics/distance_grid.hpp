#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/simd.hpp"
#include "physics/lattice.hpp"

namespace gg::physics {

struct ClearDisc {
    Vec2 centre{};
    float squared_radius = 0.0f;

    // A disc is convex, so it contains a path if it contains both ends.
    bool contains(Vec2 from, Vec2 to) const {
        return std::max(length_squared(from - centre), length_squared(to - centre)) <
               squared_radius;
    }
};

// Stores the distance from each lattice node to the nearest wall. It answers most wall queries with
// one look-up, so crowds and loot seldom need the exact shapes.
class DistanceGrid {
public:
    // Greater distances are clamped to this.
    static constexpr float kMaxDistance = 24.0f;

    // Everything outside `bounds` is wall. `edges` holds the edges of the bounds and of `shapes`.
    DistanceGrid(const Box& bounds, std::span<const Outline> shapes,
                 std::span<const Segment> edges);

    // Measures again near each of the `changes`, from the constructor's shapes and those given
    // here.
    void update(std::span<const Box> changes, std::span<const Outline> shapes,
                std::span<const Segment> edges);

    const Lattice& lattice() const { return lattice_; }

    // Returns the node's distance to the nearest wall, rounded down. It is 0 on or inside a wall.
    float at(int node) const { return static_cast<float>(distances_[node]) * kStep; }

    // Returns a lower bound on the distance from `point` to the nearest wall. It may be negative.
    float clearance(Vec2 point) const {
        constexpr float kHalfDiagonal = Lattice::kSpacing * 0.7072f;  // rounded up
        return at(lattice_.nearest_node(point)) - kHalfDiagonal;
    }

    // Returns a disc near `point` in which every position is more than `margin` from any wall. It
    // may be empty. This is a tighter test than clearance(), because the disc is centred on a node.
    ClearDisc clear_disc_near(Vec2 point, float margin) const {
        const int column = lattice_.column_at(point.x + Lattice::kSpacing / 2);
        const int row = lattice_.row_at(point.y + Lattice::kSpacing / 2);
        const float spare = positive_part(at(lattice_.node(column, row)) - margin);
        return {lattice_.position(column, row), spare * spare};
    }

private:
    static constexpr float kStep = 0.125f;  // px; lets a distance fit in a byte

    void measure_from(const Segment& edge);
    void fill(const Outline& shape);

    Lattice lattice_;
    std::vector<std::uint8_t> distances_;
    std::vector<std::uint8_t> fixed_distances_;  // to the constructor's shapes alone
};

}  // namespace gg::physics
