#pragma once

#include "sim/state/loot.hpp"
#include "sim/state/pile.hpp"

namespace gg {

inline constexpr std::int32_t kShockwaveBits = 31;

// The expanding front of a swing of the Shock or Wave tier.
struct Shockwave {
    std::int32_t bit = 0;  // its bit in Enemy::shockwave_hits
    VolleyTier tier = VolleyTier::Shock;
    PlayerIndex player = 0;
    Vec2 origin{};
    Vec2 direction{};
    float radius = 0.0f;
    std::int32_t damage = 0;
    std::int32_t gold = 0;    // the mean value of the pile's pieces, which is what a kill earns
    float arc_factor = 1.0f;  // from the tool

    GG_FIELDS(bit, tier, player, origin, direction, radius, damage, gold, arc_factor)

    void clamp_to(const Bounds& bounds) {
        clamp_range(bit, 0, kShockwaveBits - 1);
        bounds.clamp_player(player);
        bounds.clamp_position(origin);
        clamp_directions(direction);
        clamp_range(radius, 0.0f, kDistanceLimit);
        clamp_range(arc_factor, 0.0f, kMaxFactor);
        clamp_range(damage, 0, kMaxTotal);
        clamp_range(gold, 0, kMaxTotal);
    }
};

inline const ShockwaveTuning& tuning_of(const Shockwave& shockwave, const Tuning& tuning) {
    return shockwave.tier == VolleyTier::Wave ? tuning.wave : tuning.shock;
}

inline float arc_degrees_of(const Shockwave& shockwave, const Tuning& tuning) {
    return std::min(tuning_of(shockwave, tuning).arc_degrees * shockwave.arc_factor, 360.0f);
}

}  // namespace gg
