#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// A uniform grid that lists the wall edges in or near each cell. A crowd makes thousands of
// short-range wall queries a tick, and a look-up here is several times faster than a tree query.
class EdgeCells {
public:
    static constexpr float kReach = 16.0f;

    EdgeCells(const Box& bounds, std::span<const Segment> fixed_edges);

    // Replaces the edges that are listed after the fixed ones.
    void set_placed_edges(std::span<const Segment> edges);

    // Returns every edge whose bounding box is within kReach of `point`, and possibly others. The
    // point must be on the map.
    std::span<const Segment> edges_near(Vec2 point) const {
        const List& list = lists_[index_at(point.y - origin_.y, rows_) * columns_ +
                                  index_at(point.x - origin_.x, columns_)];
        return {edges_.data() + list.first, list.size};
    }

private:
    static constexpr float kCellSize = 32.0f;

    // A part of edges_.
    struct List {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };

    static int index_at(float offset, int count) {
        return static_cast<int>(
            std::min(std::max(0.0f, offset / kCellSize), static_cast<float>(count - 1)));
    }

    template <class Visit>
    void for_each_cell_near(const Segment& edge, const Visit& visit) const;

    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<List> lists_;  // of each cell
    // The fixed lists come first. A cell with placed edges has a longer copy of its list after
    // them.
    std::vector<Segment> edges_;
    std::size_t fixed_size_ = 0;
    std::vector<std::pair<int, List>> replaced_;  // those cells, and their fixed lists
};

}  // namespace gg::physics
