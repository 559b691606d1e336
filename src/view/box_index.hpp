#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "core/geometry.hpp"

namespace gg::view {

// Finds which of many fixed boxes may show in an area, at a cost that does not follow their number.
class BoxIndex {
public:
    // They are numbered from 0 in the order added.
    void add(const Box& box) {
        if (std::max(size_of(box).x, size_of(box).y) > kSquare) {
            add_everywhere();
        } else {
            squares_[square_of(box.min)].push_back(count_++);
        }
    }

    void add_everywhere() { everywhere_.push_back(count_++); }

    // In the order added. Some may not touch the area.
    std::vector<std::size_t> near(const Box& area) const {
        std::vector<std::size_t> found = everywhere_;
        const auto [first_row, first_column] = square_of(grown(area, kSquare).min);
        const auto [last_row, last_column] = square_of(area.max);
        for (int row = first_row; row <= last_row; ++row) {
            const auto end = squares_.upper_bound({row, last_column});
            for (auto square = squares_.lower_bound({row, first_column}); square != end; ++square)
                found.insert(found.end(), square->second.begin(), square->second.end());
        }
        std::sort(found.begin(), found.end());
        return found;
    }

private:
    static constexpr float kSquare = 192.0f;

    static std::pair<int, int> square_of(Vec2 point) {
        return {static_cast<int>(std::floor(point.y / kSquare)),
                static_cast<int>(std::floor(point.x / kSquare))};
    }

    std::map<std::pair<int, int>, std::vector<std::size_t>> squares_;  // by their boxes' corners
    std::vector<std::size_t> everywhere_;
    std::size_t count_ = 0;
};

}  // namespace gg::view
