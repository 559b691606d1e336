#pragma once

#include <bitset>

#include "render/palette.hpp"

namespace gg::render {

// A coarse map of the parts of the frame that moving or heaped loot covers.
class LootCover {
public:
    // `origin` is the map position of the frame's top-left pixel.
    explicit LootCover(Vec2 origin = {}) : origin_(origin) {}

    void add(const Box& box);
    // Returns true if enough of `body` is covered to make it hard to see.
    bool hides(const Box& body) const;

private:
    static constexpr int kCellSize = 6;
    static constexpr int kColumns = kFrameWidth / kCellSize;
    static constexpr int kRows = kFrameHeight / kCellSize;

    template <class Visit>
    void for_each_cell(const Box& box, const Visit& visit) const;

    Vec2 origin_;
    std::bitset<std::size_t{kColumns} * kRows> cells_;
};

}  // namespace gg::render
