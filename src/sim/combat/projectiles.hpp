#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

struct Shot {
    ProjectileKindId kind{};
    std::optional<PlayerIndex> owner{};
    Vec2 origin{};
    Vec2 direction{};  // a unit vector
    Vec2 aimed_at{};
    float damage_factor = 1.0f;
    std::optional<EnemyKindId> shooter{};
};

void shoot(Scene& scene, const Rules& rules, const Shot& shot);

void fly_projectiles(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
