#pragma once

#include "content/bounds.hpp"
#include "content/rules/tuning.hpp"
#include "sim/state/loot.hpp"

// The state of fighting with gold: a player's pile and rally, and what a large volley sets off.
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

// A streak of killing volleys.
struct Rally {
    std::int32_t count = 0;
    std::int32_t ticks_left = 0;    // until the rally ends for want of a hit
    std::int32_t volley_ticks = 0;  // until the last volley is judged
    bool volley_hit = false;
    bool volley_killed = false;

    GG_FIELDS(count, ticks_left, volley_ticks, volley_hit, volley_killed)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(count, 0, kMaxCount);
        clamp_durations(ticks_left, volley_ticks);
    }
};

// The expanding front of a swing of the Shock or Wave tier.
struct Shockwave {
    Serial id = 0;
    VolleyTier tier = VolleyTier::Shock;
    PlayerIndex player = 0;
    Vec2 origin{};
    Vec2 direction{};
    float radius = 0.0f;
    std::int32_t damage = 0;
    std::int32_t gold = 0;  // the mean value of the pile's pieces, which is what a kill earns

    GG_FIELDS(id, tier, player, origin, direction, radius, damage, gold)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(player);
        bounds.clamp_position(origin);
        clamp_directions(direction);
        clamp_range(radius, 0.0f, kDistanceLimit);
        clamp_range(damage, 0, kMaxTotal);
        clamp_range(gold, 0, kMaxTotal);
    }
};

inline const ShockwaveTuning& tuning_of(const Shockwave& shockwave, const Tuning& tuning) {
    return shockwave.tier == VolleyTier::Wave ? tuning.wave : tuning.shock;
}

// What the receipt needs to remember of a level.
struct VolleyStats {
    std::int64_t earned = 0;  // the gold that kills added
    std::int32_t best_volley = 0;
    std::int32_t longest_rally = 0;

    GG_FIELDS(earned, best_volley, longest_rally)
};

}  // namespace gg
