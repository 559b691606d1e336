#pragma once

#include "content/bounds.hpp"
#include "content/rules/tuning.hpp"

namespace gg {

// The kind of swing that a pile gives. Each tier also has the effects of those below it.
enum class VolleyTier { Plain, Fan, Shock, Wave };
inline constexpr Names<4> kVolleyTierNames{"plain", "fan", "shock", "wave"};
constexpr const auto& names_of(VolleyTier /*any*/) {
    return kVolleyTierNames;
}

inline VolleyTier tier_of(std::int32_t pieces, const Tuning& tuning) {
    if (pieces >= tuning.wave.pieces) return VolleyTier::Wave;
    if (pieces >= tuning.shock.pieces) return VolleyTier::Shock;
    return pieces >= tuning.fan.pieces ? VolleyTier::Fan : VolleyTier::Plain;
}

// The totals of the loot that a player has gathered.
struct Pile {
    std::int32_t pieces = 0;
    std::int32_t gold = 0;
    std::int32_t drawn = 0;  // the pieces that the wallet supplied

    GG_FIELDS(pieces, gold, drawn)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(pieces, 0, kMaxCount);
        clamp_range(gold, 0, kMaxTotal);
        clamp_range(drawn, 0, kMaxCount);
    }
};

}  // namespace gg
