#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {

// A fire burst hurts everyone, makes a loud noise and ignites oil. The other styles hurt only the
// opponents of whoever caused the burst.
enum class BurstStyle { Fire, Shock, Earth, Water };
inline constexpr Names<4> kBurstStyleNames{"fire", "shock", "earth", "water"};
constexpr const auto& names_of(BurstStyle /*any*/) {
    return kBurstStyleNames;
}

// An area attack that damages everything within a radius.
struct Burst {
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;
    BurstStyle style = BurstStyle::Fire;
};

}  // namespace gg
