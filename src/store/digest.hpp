#pragma once

#include <bit>
#include <cstdint>

#include "core/random.hpp"
#include "sim/hasher.hpp"

namespace gg::store {

// A hash that is cheap enough to run every tick: it costs one multiplication per number and skips
// free pool slots.
class QuickMixer {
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

using Digest = Hasher<QuickMixer>;

template <class T>
std::uint64_t digest_of(const T& value) {
    Digest hasher;
    hasher.add(value);
    return hasher.result();
}

// Returns true if `value` hashes the same as a default-constructed T.
template <class T>
bool is_blank(const T& value) {
    static const std::uint64_t default_hash = digest_of(T{});
    return digest_of(value) == default_hash;
}

}  // namespace gg::store
