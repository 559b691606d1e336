#pragma once

#include <cstdint>

#include "content/rules/status_effect.hpp"

namespace gg {

// A fire burst hurts everyone, makes a loud noise and ignites oil. The other styles hurt only the
// opponents of whoever caused the burst.
enum class BurstStyle { Fire, Shock, Earth, Water, Ash, Chime };
inline constexpr Names<6> kBurstStyleNames{"fire", "shock", "earth", "water", "ash", "chime"};
constexpr const auto& names_of(BurstStyle /*any*/) {
    return kBurstStyleNames;
}

// An area attack that damages everything within a radius.
struct Burst {
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;
    BurstStyle style = BurstStyle::Fire;
    StatusEffect effect{};
    bool as_loot = false;  // its damage counts as volleyed loot's
};

}  // namespace gg
