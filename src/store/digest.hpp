#pragma once

#include <bit>
#include <cstdint>

#include "core/random.hpp"
#include "sim/hasher.hpp"

namespace gg::store {

// Cheap enough for every tick: one multiplication a number, and no empty slots.
class QuickMixer {
public:
    static constexpr bool kSkipsFreeSlots = true;

    void add(std::uint64_t bits) {
        constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
        constexpr int kTurn = 29;  // brings the well-mixed high bits down
        state_ = (std::rotl(state_, kTurn) ^ bits) * kOddMultiplier;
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
    Digest digest;
    digest.add(value);
    return digest.result();
}

// Whether it is just as it was made.
template <class T>
bool is_blank(const T& value) {
    static const std::uint64_t blank = digest_of(T{});
    return digest_of(value) == blank;
}

}  // namespace gg::store
