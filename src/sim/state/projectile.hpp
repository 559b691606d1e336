#pragma once

#include "content/bounds.hpp"
#include "core/pool.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

// Like loot, a projectile is a point on the ground. Its height is cosmetic.
struct Projectile {
    Serial id = 0;
    ProjectileKindId kind{};
    std::optional<PlayerIndex> owner{};  // none if an enemy fired it
    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};
    Vec2 origin{};
    Vec2 aimed_at{};
    std::int32_t damage = 0;
    std::int32_t age_ticks = 0;
    std::int32_t bounces = 0;
    Serial last_struck = 0;  // the target that it is rebounding from
    std::optional<Handle<Enemy>> homing_target{};
    float z = 0.0f;
    float vz = 0.0f;
    // True once the owner has been out of range. From then on, a trap can catch its owner too.
    bool owner_clear = false;
    std::optional<EnemyKindId> shooter{};
    float damage_factor = 1.0f;          // applies to its burst and its shards
    std::optional<PlayerIndex> rival{};  // the player that it homes on, in the arena
    std::int32_t pierced = 0;
    std::array<Serial, kMaxVolleyHits> passed{};  // the targets that it has pierced

    GG_FIELDS(id, kind, owner, position, last_position, velocity, origin, aimed_at, damage,
              age_ticks, bounces, last_struck, saved_as("quarry", homing_target), z, vz,
              owner_clear, shooter, damage_factor, rival, pierced, passed)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(owner);
        bounds.clamp_player(rival);
        clamp_velocities(velocity);
        clamp_durations(age_ticks);
        clamp_range(damage, 0, kMaxCount);
        clamp_range(damage_factor, 0.0f, kMaxNumber);
        clamp_range(pierced, 0, kMaxTotal);
    }
};

}  // namespace gg
