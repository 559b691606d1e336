#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// A grid of points 8 px apart that covers the map, whatever its tile size. The points (nodes) are
// numbered row by row.
struct Lattice {
    static constexpr float kSpacing = 8.0f;

    Vec2 origin{};
    int columns = 0;
    int rows = 0;

    int size() const { return columns * rows; }
    int node(int column, int row) const { return row * columns + column; }
    Vec2 position(int column, int row) const {
        return origin + Vec2{static_cast<float>(column), static_cast<float>(row)} * kSpacing;
    }
    Vec2 position(int node) const { return position(node % columns, node / columns); }

    // Return the last column at or before x and the last row at or before y, clamped to the
    // lattice.
    int column_at(float x) const { return index_at(x - origin.x, columns); }
    int row_at(float y) const { return index_at(y - origin.y, rows); }
    int nearest_node(Vec2 point) const {
        return node(column_at(point.x + kSpacing / 2), row_at(point.y + kSpacing / 2));
    }

private:
    static int index_at(float offset, int count) {
        return static_cast<int>(std::clamp(offset / kSpacing, 0.0f, static_cast<float>(count - 1)));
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

    const Lattice& lattice() const { return lattice_; }

    // Returns the node's distance to the nearest wall, rounded down. It is 0 on or inside a wall.
    float at(int node) const { return static_cast<float>(distances_[node]) * kStep; }

    // Returns a lower bound on the distance from `point` to the nearest wall. It may be negative.
    float clearance(Vec2 point) const {
        constexpr float kHalfDiagonal = Lattice::kSpacing * 0.7072f;  // rounded up
        return at(lattice_.nearest_node(point)) - kHalfDiagonal;
    }

    // Returns true if the nearest wall is certainly more than `margin` from `point`. This is a
    // tighter test than clearance(), because it uses the point's real distance from its node.
    bool has_clearance(Vec2 point, float margin) const {
        const int column = lattice_.column_at(point.x + Lattice::kSpacing / 2);
        const int row = lattice_.row_at(point.y + Lattice::kSpacing / 2);
        const float spare = std::max(at(lattice_.node(column, row)) - margin, 0.0f);
        return length_squared(point - lattice_.position(column, row)) < spare * spare;
    }

private:
    static constexpr float kStep = 0.125f;  // px; lets a distance fit in a byte

    void measure_from(const Segment& edge);
    void fill(const Outline& shape);

    Lattice lattice_;
    std::vector<std::uint8_t> distances_;
};

}  // namespace gg::physics
