#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {

// Fire hurts everyone, is heard from afar and lights oil. The others hurt only their maker's foes.
enum class BurstStyle { Fire, Shock, Earth, Water };
inline constexpr Names<4> kBurstStyleNames{"fire", "shock", "earth", "water"};
constexpr const auto& names_of(BurstStyle /*any*/) {
    return kBurstStyleNames;
}

// A blow to all within a radius.
struct Burst {
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;
    BurstStyle style = BurstStyle::Fire;
};

}  // namespace gg
