#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// A uniform grid that lists the wall edges in or near each cell. A crowd makes thousands of
// short-range wall queries a tick, and a look-up here is several times faster than a tree query.
class EdgeCells {
public:
    static constexpr float kReach = 16.0f;

    EdgeCells(const Box& bounds, std::span<const Segment> edges);

    // Returns every edge whose bounding box is within kReach of `point`, and possibly others. The
    // point must be on the map.
    std::span<const Segment> edges_near(Vec2 point) const {
        const int cell = index_at(point.y - origin_.y, rows_) * columns_ +
                         index_at(point.x - origin_.x, columns_);
        return std::span(edges_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
    }

private:
    static constexpr float kCellSize = 32.0f;

    static int index_at(float offset, int count) {
        return static_cast<int>(
            std::clamp(offset / kCellSize, 0.0f, static_cast<float>(count - 1)));
    }

    template <class Visit>
    void for_each_cell_near(const Segment& edge, const Visit& visit) const;

    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<std::uint32_t> starts_;  // each cell's offset into edges_, then the total
    std::vector<Segment> edges_;
};

}  // namespace gg::physics
