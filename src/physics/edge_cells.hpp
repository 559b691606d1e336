#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// For each square of the map, the edges in or near it. A crowd asks about the walls at its feet
// thousands of times a tick, and one look-up here is several times quicker than a tree.
class EdgeCells {
public:
    static constexpr float kReach = 16.0f;

    EdgeCells(const Box& bounds, std::span<const Segment> edges);

    // At least all the edges whose boxes are within kReach of a point on the map.
    std::span<const Segment> near(Vec2 point) const {
        const int cell = index_at(point.y - origin_.y, rows_) * columns_ +
                         index_at(point.x - origin_.x, columns_);
        return std::span(edges_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
    }

private:
    static constexpr float kSide = 32.0f;

    static int index_at(float offset, int count) {
        return static_cast<int>(std::clamp(offset / kSide, 0.0f, static_cast<float>(count - 1)));
    }

    template <class Visit>
    void for_each_cell_near(const Segment& edge, const Visit& visit) const;

    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<std::uint32_t> starts_;  // of each cell's run in edges_, and the end of the last
    std::vector<Segment> edges_;
};

}  // namespace gg::physics
