#pragma once

#include "sim/state/loot.hpp"

namespace gg {

// Like loot it is a point on the ground; it is only drawn at the height of a shot.
struct Projectile {
    Serial id = 0;
    ProjectileKindId kind{};
    std::optional<PlayerIndex> owner{};  // none for an enemy's
    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};
    Vec2 origin{};
    Vec2 aimed_at{};
    std::int32_t age_ticks = 0;
    std::int32_t bounces = 0;

    GG_FIELDS(id, kind, owner, position, last_position, velocity, origin, aimed_at, age_ticks,
              bounces)
};

}  // namespace gg
