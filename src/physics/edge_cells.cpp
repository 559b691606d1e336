#include "physics/edge_cells.hpp"

#include <numeric>

namespace gg::physics {

template <class Visit>
void EdgeCells::for_each_cell_near(const Segment& edge, const Visit& visit) const {
    const Box box = translated(inflated(bounds_of(edge), kReach), -origin_);
    for (int row = index_at(box.min.y, rows_); row <= index_at(box.max.y, rows_); ++row) {
        for (int column = index_at(box.min.x, columns_); column <= index_at(box.max.x, columns_);
             ++column)
            visit(row * columns_ + column);
    }
}

EdgeCells::EdgeCells(const Box& bounds, std::span<const Segment> edges)
    : origin_(bounds.min),
      columns_(static_cast<int>(size_of(bounds).x / kCellSize) + 1),
      rows_(static_cast<int>(size_of(bounds).y / kCellSize) + 1),
      starts_(static_cast<std::size_t>(columns_) * rows_ + 1) {
    // This is a counting sort. Each cell's range is filled from its end, which leaves the cell's
    // entry in starts_ pointing at the start of the range.
    for (const Segment& edge : edges) for_each_cell_near(edge, [&](int cell) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    edges_.resize(starts_.back());
    for (const Segment& edge : edges)
        for_each_cell_near(edge, [&](int cell) { edges_[--starts_[cell]] = edge; });
}

}  // namespace gg::physics
