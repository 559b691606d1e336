#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {

// A stunned enemy stands still, a blinded one wanders and an afraid one runs away; none of them
// attacks. A slowed enemy still attacks.
enum class Status { Stunned, Blinded, Slowed, Afraid };
inline constexpr Names<4> kStatusNames{"stunned", "blinded", "slowed", "afraid"};
constexpr const auto& names_of(Status /*any*/) {
    return kStatusNames;
}

// The status that a hit gives to an enemy that survives it. Bosses are immune.
struct StatusEffect {
    Status status = Status::Stunned;
    std::int32_t ticks = 0;  // 0 for no effect
};

}  // namespace gg
