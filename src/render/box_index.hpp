#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "core/geometry.hpp"

namespace gg::render {

// A spatial grid of fixed boxes. It finds the boxes near an area without visiting them all.
class BoxIndex {
public:
    // Adds a box. Entries are numbered from 0 in the order that they are added.
    void add(const Box& box) {
        if (std::max(size_of(box).x, size_of(box).y) > kCellSize) {
            add_unbounded();
        } else {
            cells_[cell_of(box.min)].push_back(count_++);
        }
    }

    // Adds an entry that every query returns.
    void add_unbounded() { unbounded_.push_back(count_++); }

    // Returns the entries that may overlap the area, in ascending order. Some may not overlap it.
    std::vector<std::size_t> query(const Box& area) const {
        std::vector<std::size_t> found = unbounded_;
        const auto [first_row, first_column] = cell_of(inflated(area, kCellSize).min);
        const auto [last_row, last_column] = cell_of(area.max);
        for (int row = first_row; row <= last_row; ++row) {
            const auto end = cells_.upper_bound({row, last_column});
            for (auto cell = cells_.lower_bound({row, first_column}); cell != end; ++cell)
                found.insert(found.end(), cell->second.begin(), cell->second.end());
        }
        std::sort(found.begin(), found.end());
        return found;
    }

private:
    static constexpr float kCellSize = 192.0f;

    static std::pair<int, int> cell_of(Vec2 point) {
        return {static_cast<int>(std::floor(point.y / kCellSize)),
                static_cast<int>(std::floor(point.x / kCellSize))};
    }

    std::map<std::pair<int, int>, std::vector<std::size_t>> cells_;  // keyed by min corner
    std::vector<std::size_t> unbounded_;
    std::size_t count_ = 0;
};

}  // namespace gg::render
