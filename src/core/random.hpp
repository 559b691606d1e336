#pragma once

#include <cassert>
#include <cstdint>

#include "core/fields.hpp"

namespace gg {

// SplitMix64. Our own, because the standard's distributions differ between libraries.
struct Random {
    std::uint64_t state = 0;

    GG_FIELDS(state)
};

inline std::uint64_t roll_bits(Random& random) {
    random.state += 0x9E3779B97F4A7C15;
    std::uint64_t bits = random.state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// From 0 up to, but never, 1.
inline float roll_share(Random& random) {
    constexpr int kFloatBits = 24;
    return static_cast<float>(roll_bits(random) >> (64 - kFloatBits)) / (1 << kFloatBits);
}

inline float roll_between(Random& random, float low, float high) {
    return low + (high - low) * roll_share(random);
}

inline float roll_degrees(Random& random) {
    return roll_between(random, 0.0f, 360.0f);
}

// Both ends included.
inline std::int32_t roll_whole(Random& random, std::int32_t low, std::int32_t high) {
    assert(low <= high);
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>(roll_bits(random) % choices));
}

inline bool roll_chance(Random& random, float chance) {
    return roll_share(random) < chance;
}

}  // namespace gg
