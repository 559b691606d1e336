#pragma once

#include <cassert>
#include <cstdint>

#include "core/fields.hpp"

namespace gg {

// A SplitMix64 generator. The standard distributions are not used because their results differ
// between libraries.
struct Random {
    std::uint64_t state = 0;

    GG_FIELDS(state)
};

inline std::uint64_t roll_bits(Random& rng) {
    rng.state += 0x9E3779B97F4A7C15;
    std::uint64_t bits = rng.state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// Returns a uniform value in [0, 1).
inline float roll_fraction(Random& rng) {
    constexpr int kFloatBits = 24;
    return static_cast<float>(roll_bits(rng) >> (64 - kFloatBits)) / (1 << kFloatBits);
}

inline float roll_between(Random& rng, float low, float high) {
    return low + (high - low) * roll_fraction(rng);
}

inline float roll_degrees(Random& rng) {
    return roll_between(rng, 0.0f, 360.0f);
}

// Returns an integer from `low` to `high`, inclusive.
inline std::int32_t roll_int(Random& rng, std::int32_t low, std::int32_t high) {
    assert(low <= high);
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>(roll_bits(rng) % choices));
}

inline bool roll_chance(Random& rng, float chance) {
    return roll_fraction(rng) < chance;
}

}  // namespace gg
