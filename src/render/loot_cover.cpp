#include "render/loot_cover.hpp"

#include <algorithm>

#include "render/canvas.hpp"

namespace gg::render {

template <class Visit>
void LootCover::for_each_cell(const Box& box, const Visit& visit) const {
    const Vec2 first = (box.min - origin_) / kCellSize;
    const Vec2 end = (box.max - origin_) / kCellSize;
    const int end_row = std::min(kRows, pixel(end.y));
    const int end_column = std::min(kColumns, pixel(end.x));
    for (int row = std::max(0, pixel(first.y)); row < end_row; ++row) {
        for (int column = std::max(0, pixel(first.x)); column < end_column; ++column)
            visit(row * kColumns + column);
    }
}

void LootCover::add(const Box& box) {
    for_each_cell(box, [&](int cell) { cells_.set(cell); });
}

bool LootCover::hides(const Box& body) const {
    constexpr int kCellsPerCovered = 4;
    int cells = 0;
    int covered = 0;
    for_each_cell(body, [&](int cell) {
        ++cells;
        if (cells_.test(cell)) ++covered;
    });
    return covered > 0 && covered * kCellsPerCovered >= cells;
}

}  // namespace gg::render
