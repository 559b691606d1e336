#include "physics/edge_cells.hpp"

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

EdgeCells::EdgeCells(const Box& bounds, std::span<const Segment> fixed_edges)
    : origin_(bounds.min),
      columns_(static_cast<int>(size_of(bounds).x / kCellSize) + 1),
      rows_(static_cast<int>(size_of(bounds).y / kCellSize) + 1),
      lists_(static_cast<std::size_t>(columns_) * rows_) {
    // This is a counting sort, which fills each list from its end.
    for (const Segment& edge : fixed_edges)
        for_each_cell_near(edge, [&](int cell) { ++lists_[cell].size; });
    for (List& list : lists_) list.first = static_cast<std::uint32_t>(fixed_size_ += list.size);
    // Without spare room, the first wall to be placed would copy all the edges.
    constexpr std::size_t kSpareEdges = 1 << 15;
    edges_.reserve(fixed_size_ + kSpareEdges);
    edges_.resize(fixed_size_);
    for (const Segment& edge : fixed_edges)
        for_each_cell_near(edge, [&](int cell) { edges_[--lists_[cell].first] = edge; });
}

void EdgeCells::set_placed_edges(std::span<const Segment> edges) {
    for (const auto& [cell, list] : replaced_) lists_[cell] = list;
    replaced_.clear();
    edges_.resize(fixed_size_);

    std::vector<std::pair<int, const Segment*>> additions;
    for (const Segment& edge : edges)
        for_each_cell_near(edge, [&](int cell) { additions.emplace_back(cell, &edge); });
    std::stable_sort(additions.begin(), additions.end());
    for (const auto& [cell, edge] : additions) {
        List& list = lists_[cell];
        if (replaced_.empty() || replaced_.back().first != cell) {
            replaced_.emplace_back(cell, list);
            const std::uint32_t fixed_first =
                std::exchange(list.first, static_cast<std::uint32_t>(edges_.size()));
            edges_.resize(edges_.size() + list.size);
            std::copy_n(edges_.begin() + fixed_first, list.size, edges_.begin() + list.first);
        }
        edges_.push_back(*edge);
        ++list.size;
    }
}

}  // namespace gg::physics
