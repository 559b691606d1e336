#pragma once

#include <bit>
#include <cstdint>

#include "core/random.hpp"
#include "sim/hasher.hpp"

namespace gg::persistence {

// A hash that is cheap enough to run every tick: it costs one multiplication per number and skips
// free pool slots.
class FastHashMixer {
public:
    static constexpr bool kSkipsFreeSlots = true;

    void add(std::uint64_t bits) {
        constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
        constexpr int kRotation = 29;  // brings the well-mixed high bits down
        state_ = (std::rotl(state_, kRotation) ^ bits) * kOddMultiplier;
    }
    std::uint64_t result() const {
        Random random{state_};
        return roll_bits(random);
    }

private:
    std::uint64_t state_ = 1;
};

using FastHasher = Hasher<FastHashMixer>;

template <class T>
std::uint64_t fast_hash(const T& value) {
    FastHasher hasher;
    hasher.add(value);
    return hasher.result();
}

// Returns true if `value` hashes the same as a default-constructed T.
template <class T>
bool is_default(const T& value) {
    static const std::uint64_t default_hash = fast_hash(T{});
    return fast_hash(value) == default_hash;
}

}  // namespace gg::persistence
