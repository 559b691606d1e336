#pragma once

#include <array>
#include <cstdint>

#include "core/geometry.hpp"

namespace gg::physics {

// The four directions on a Lattice, clockwise.
enum Side : std::uint8_t { East, South, West, North };
inline constexpr std::array kSides{East, South, West, North};

constexpr Side clockwise_of(Side side) {
    return kSides[(side + 1) % kSides.size()];
}
constexpr Side opposite_of(Side side) {
    return kSides[(side + 2) % kSides.size()];
}

// A rectangle of nodes or of sectors. The last column and row are included.
struct GridRange {
    int first_column = 0;
    int first_row = 0;
    int last_column = 0;
    int last_row = 0;

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (int row = first_row; row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) visit(column, row);
        }
    }
};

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
    GridRange range_of(const Box& area) const {
        return {column_at(area.min.x), row_at(area.min.y), column_at(area.max.x),
                row_at(area.max.y)};
    }
    int neighbour(int from, Side side) const {
        const std::array steps{1, columns, -1, -columns};
        return from + steps[side];
    }

private:
    static int index_at(float offset, int count) {
        return static_cast<int>(
            std::min(std::max(0.0f, offset / kSpacing), static_cast<float>(count - 1)));
    }
};

}  // namespace gg::physics
