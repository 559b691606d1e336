#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

struct ShotParams {
    ProjectileKindId kind{};
    std::optional<PlayerIndex> owner{};
    Vec2 origin{};
    Vec2 direction{};  // a unit vector
    Vec2 aimed_at{};
    float damage_factor = 1.0f;
    std::optional<EnemyKindId> shooter{};
};

void spawn_projectile(Scene& scene, const Rules& rules, const ShotParams& shot);

void update_projectiles(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
