#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// Points 8 px apart over the whole map, whatever its tile size, numbered row by row.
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

    // The last column at or before x, and the last row at or before y; never off the lattice.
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

// How far each point of a lattice is from the nearest wall. It answers most questions about
// walls with one look-up, so that crowds and loot seldom need the exact shapes.
class DistanceGrid {
public:
    // Greater distances read as this one.
    static constexpr float kFarthest = 24.0f;

    // All outside `bounds` is wall. `edges` are those of the bounds and of `shapes`.
    DistanceGrid(const Box& bounds, std::span<const Outline> shapes,
                 std::span<const Segment> edges);

    const Lattice& lattice() const { return lattice_; }

    // Rounded down; 0 on or inside a wall.
    float at(int node) const { return static_cast<float>(steps_[node]) * kStep; }

    // The nearest wall is at least this far from `point`. Says nothing when 0 or less.
    float clearance(Vec2 point) const {
        constexpr float kHalfDiagonal = Lattice::kSpacing * 0.7072f;  // rounded up
        return at(lattice_.nearest_node(point)) - kHalfDiagonal;
    }

    // Whether the nearest wall is certainly more than `room` from `point`. It is true more often
    // than clearance() would make it, since it minds how near the point is to its node.
    bool has_room(Vec2 point, float room) const {
        const int column = lattice_.column_at(point.x + Lattice::kSpacing / 2);
        const int row = lattice_.row_at(point.y + Lattice::kSpacing / 2);
        const float spare = std::max(at(lattice_.node(column, row)) - room, 0.0f);
        return length_squared(point - lattice_.position(column, row)) < spare * spare;
    }

private:
    static constexpr float kStep = 0.125f;  // px; lets a distance fit in a byte

    void measure_from(const Segment& edge);
    void fill(const Outline& shape);

    Lattice lattice_;
    std::vector<std::uint8_t> steps_;
};

}  // namespace gg::physics
