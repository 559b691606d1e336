#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/geometry.hpp"

// Four numbers at once, in the vector types of GCC and Clang. Each lane is rounded exactly as a
// single float would be, so results are the same on every processor, with or without SIMD.
namespace gg {

inline constexpr int kLanes = 4;
using Float4 = float __attribute__((vector_size(kLanes * sizeof(float))));
// A comparison of two vectors gives an Int4, whose lanes are -1 for true and 0 for false.
using Int4 = std::int32_t __attribute__((vector_size(kLanes * sizeof(std::int32_t))));

inline constexpr Int4 kLaneIndices{0, 1, 2, 3};

inline Float4 load4(const float* first) {
    Float4 lanes;
    std::memcpy(&lanes, first, sizeof(lanes));
    return lanes;
}

inline Float4 min4(Float4 a, Float4 b) {
    return a < b ? a : b;
}
inline Float4 max4(Float4 a, Float4 b) {
    return a > b ? a : b;
}

// Returns the squared distances from `point` to four points.
inline Float4 squared_distances(const float* xs, const float* ys, Vec2 point) {
    const Float4 x = load4(xs) - point.x;
    const Float4 y = load4(ys) - point.y;
    return x * x + y * y;
}

// Returns the lowest lane's value in every lane.
inline Float4 min_of_lanes(Float4 lanes) {
    lanes = min4(lanes, Float4{lanes[2], lanes[3], lanes[0], lanes[1]});
    return min4(lanes, Float4{lanes[1], lanes[0], lanes[3], lanes[2]});
}

// Returns a bit for each lane that is true.
inline unsigned lane_bits(Int4 lanes) {
    Int4 bits = lanes & Int4{1, 2, 4, 8};
    bits |= Int4{bits[2], bits[3], bits[0], bits[1]};
    bits |= Int4{bits[1], bits[0], bits[3], bits[2]};
    return static_cast<unsigned>(bits[0]);
}

// Calls `visit` with each index below `count` that satisfies `predicate`, in order. It tests 64
// indices at a time before it visits them, so a test whose result is random costs no mispredicted
// branch.
template <class Predicate, class Visit>
void for_each_where(std::size_t count, const Predicate& predicate, const Visit& visit) {
    constexpr std::size_t kBatch = 64;
    for (std::size_t first = 0; first < count; first += kBatch) {
        std::uint64_t matches = 0;
        for (std::size_t index = std::min(first + kBatch, count); index > first; --index)
            matches = matches * 2 + static_cast<std::uint64_t>(predicate(index - 1));
        for (; matches != 0; matches &= matches - 1) visit(first + std::countr_zero(matches));
    }
}

// Returns max(value, 0). The compiler turns that into a branch, which a crowd often mispredicts.
inline float positive_part(float value) {
    return (value + std::abs(value)) / 2;
}

}  // namespace gg
