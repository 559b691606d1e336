#pragma once

#include <optional>
#include <vector>

#include "content/rules/status_effect.hpp"

// How an item behaves when it is volleyed, and when the wallet supplies it to a pile.
namespace gg {

enum class VolleyStyle {
    Plain,      // stops at the first enemy
    Ricochet,   // turns toward the nearest enemy after each hit
    Pierce,     // flies straight on
    Home,       // curves toward the nearest enemy from launch
    Boomerang,  // pierces on the way out and on the way back
    Orbit,      // circles the thrower
    Latch,      // homes, and then stays on its enemy and hits it repeatedly
};
inline constexpr Names<7> kVolleyStyleNames{"plain",     "ricochet", "pierce", "home",
                                            "boomerang", "orbit",    "latch"};
constexpr const auto& names_of(VolleyStyle /*any*/) {
    return kVolleyStyleNames;
}

inline constexpr std::int32_t kMaxVolleyHits = 12;

enum class EmitMoment { Launch, Flight, Hit, End };
inline constexpr Names<4> kEmitMomentNames{"launch", "flight", "hit", "end"};

// Projectiles that volleyed loot spawns.
struct Emitter {
    EmitMoment moment = EmitMoment::End;
    ProjectileKindId projectile{};
    std::int32_t amount = 1;
    float pile_share = 0.0f;  // for Launch: the extra projectiles for each piece in the pile
    float spread_degrees = 0.0f;
    float turn_degrees = 0.0f;     // the angle between the loot's direction and the fan's middle
    std::int32_t every_ticks = 1;  // for Flight
};

// An unset value is taken from the tuning's <volley>.
struct Volley {
    VolleyStyle style = VolleyStyle::Plain;
    std::optional<std::int32_t> damage{};
    std::int32_t hits = 1;  // the flight ends after this many hits
    std::optional<float> speed{};
    std::optional<std::int32_t> ticks{};
    std::optional<float> radius{};
    std::optional<float> knock{};
    bool ignores_guard = false;
    StatusEffect effect{};
    std::vector<Emitter> emitters{};
};

// A wallet of `from_wallet` gold or more supplies the item as one piece in `every`.
struct DrawRule {
    std::int32_t from_wallet = 0;
    std::int32_t every = 1;
};

}  // namespace gg
