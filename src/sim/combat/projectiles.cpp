#include "sim/combat/projectiles.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/explosions.hpp"
#include "sim/entity_caps.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/flight.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

enum class ShotStatus { Flying, EndedOnTarget, Ended, FellInPit };

// Prefers an enemy in line of sight, because a homing shot would break on a wall in between.
std::optional<Handle<Enemy>> find_homing_enemy(const Scene& scene, const LevelContext& context,
                                               Vec2 point) {
    const Enemy* nearest = nearest_enemy_in_sight(scene, context, point, kMaxNumber, {});
    if (!nearest) {
        nearest = nearest_enemy(scene, context, point, kMaxNumber, [&](const Enemy& enemy) {
            return enemy.is_hittable() && !is_disguised(enemy, context.rules);
        });
    }
    return nearest ? std::optional(scene.enemies.handle_of(*nearest)) : std::nullopt;
}

// Counts a bounce. Returns false if the shot has no bounces left.
bool try_bounce(Projectile& shot, const ProjectileKind& kind, Events& events) {
    if (++shot.bounces > kind.bounces) return false;
    shot.origin = shot.aimed_at = shot.position;
    events.emplace_back(ProjectileBounced{shot.kind, shot.position});
    return true;
}

// A shot that cannot bounce collides with walls as a point, so that it can graze a corner.
physics::MoveResult move_straight(const Projectile& shot, const ProjectileKind& kind,
                                  const physics::Walls& walls) {
    if (kind.bounces > 0) return walls.move(shot.position, shot.velocity, kind.radius, 1.0f);

    const std::optional<physics::RayHit> wall =
        walls.raycast(shot.position, shot.position + shot.velocity);
    if (!wall) return {shot.position + shot.velocity, shot.velocity};
    // Stop just short of the wall, so that any explosion or shards start on this side of it.
    return {shot.position + reduce_length(wall->point - shot.position, 1.0f), shot.velocity, true};
}

void choose_homing_target(const Scene& scene, const LevelContext& context, Projectile& shot) {
    const auto is_rival = [&](const Player& player) {
        return scene.modifiers.pvp && shot.owner != player.index;
    };
    if (const Player* const rival = nearest_player(scene, shot.position, kMaxNumber, is_rival)) {
        shot.rival = rival->index;
    } else {
        shot.homing_target = find_homing_enemy(scene, context, shot.position);
    }
}

void apply_homing(const Scene& scene, const LevelContext& context, Projectile& shot,
                  const ProjectileKind& kind) {
    if (shot.age_ticks == 0 && shot.owner) choose_homing_target(scene, context, shot);
    std::optional<Vec2> goal;
    if (const Enemy* const enemy =
            shot.homing_target ? scene.enemies.find(*shot.homing_target) : nullptr)
        goal = enemy->position;
    if (shot.rival && scene.players[*shot.rival].alive())
        goal = scene.players[*shot.rival].position;
    if (goal)
        shot.velocity = rotate_toward(shot.velocity, *goal - shot.position, kind.homing_degrees);
}

// Damages the first target between the shot and `to`, skipping those that it hit recently.
std::optional<SweepHit> hit_first_target(Scene& scene, const LevelContext& context,
                                         Projectile& shot, Vec2 to, Events& events) {
    const ProjectileKind& kind = context.rules.projectiles[shot.kind];
    const std::span<const Serial> ignored = kind.pierces > 0
                                                ? std::span<const Serial>(shot.passed)
                                                : std::span<const Serial>(&shot.last_struck, 1);
    const std::optional<SweepHit> contact = find_first_hit(
        scene, context,
        {{shot.position, to}, kind.radius, shot.origin, shot.aimed_at, shot.owner, ignored});
    if (!contact || (kind.orbit && std::holds_alternative<Barrel*>(contact->target)))
        return std::nullopt;

    apply_damage(scene, context.rules, contact->target,
                 {.cause = kind.as_loot ? Cause::Loot : Cause::Shot,
                  .by = shot.owner,
                  .damage = shot.damage,
                  .direction = normalized(to - shot.position),
                  .knock = kind.knock,
                  .banked = shot.bounces > 0 && shot.last_struck == 0,
                  .enemy = shot.shooter,
                  .gold = 1,  // as loot, it earns what a coin would
                  .burn_ticks = kind.burn_ticks},
                 events);
    const std::size_t oldest = static_cast<std::size_t>(shot.pierced) % shot.passed.size();
    shot.passed[oldest] = serial_of(contact->target);
    ++shot.pierced;
    return contact;
}

// The list of targets hit is cleared periodically, so each orbit can hit the same enemies again.
ShotStatus update_orbiting_shot(Scene& scene, const LevelContext& context, Projectile& shot,
                                const Player& owner, Events& events) {
    constexpr std::int32_t kHitResetTicks = 30;
    const ProjectileKind& kind = context.rules.projectiles[shot.kind];
    const Orbit orbit = kind.orbit.value_or(Orbit{});
    if (shot.age_ticks % kHitResetTicks == 0) shot.passed = {};
    // The serial offsets the angle, which spreads out shots that orbit the same player.
    const float degrees = kGoldenAngle * static_cast<float>(shot.id % 360) +
                          orbit.degrees * static_cast<float>(shot.age_ticks);
    const Vec2 position = owner.position + unit_vector(degrees) * orbit.radius;
    shot.origin = shot.aimed_at = shot.position;
    hit_first_target(scene, context, shot, position, events);
    shot.velocity = position - std::exchange(shot.position, position);
    if (shot.pierced > kind.pierces) return ShotStatus::EndedOnTarget;
    return owner.alive() ? ShotStatus::Flying : ShotStatus::Ended;
}

void pulse_aura(Scene& scene, const LevelContext& context, const Projectile& shot, const Aura& aura,
                Events& events) {
    if ((shot.age_ticks + 1) % aura.every_ticks != 0) return;
    const bool as_loot = context.rules.projectiles[shot.kind].as_loot;
    for_each_target_except_barrels(
        scene, context, shot.owner, box_around(shot.position, aura.radius),
        [&](const Target& target) {
            if (aura.damage == 0 || !within(feet_of(target), shot.position, aura.radius)) return;
            apply_damage(
                scene, context.rules, target,
                {.cause = as_loot ? Cause::Loot : Cause::Burst,
                 .by = shot.owner,
                 .damage = aura.damage,
                 .direction =
                     aura.pull > 0.0f ? normalized(shot.position - feet_of(target)) : Vec2{},
                 .knock = aura.pull,
                 .enemy = shot.shooter,
                 .effect = aura.effect,
                 .gold = kMaxTotal},  // as loot, it earns the whole bounty
                events);
        });
    for (Player& player : scene.players) {
        const bool is_friend = shot.owner && (!scene.modifiers.pvp || shot.owner == player.index);
        if (is_friend && player.alive() && within(player.position, shot.position, aura.radius))
            apply_effect(scene, context.rules, player, {.action = Action::Heal}, aura.heal, events);
    }
}

ShotStatus update_straight_shot(Scene& scene, const LevelContext& context, Projectile& shot,
                                Events& events) {
    const ProjectileKind& kind = context.rules.projectiles[shot.kind];
    if (kind.homing_degrees > 0.0f) apply_homing(scene, context, shot, kind);

    const physics::MoveResult moved = move_straight(shot, kind, context.terrain.walls);

    const std::optional<SweepHit> contact =
        hit_first_target(scene, context, shot, moved.position, events);
    if (contact && shot.pierced > kind.pierces) {
        shot.position = contact->point;
        if (!try_bounce(shot, kind, events)) return ShotStatus::EndedOnTarget;

        shot.last_struck = serial_of(contact->target);
        const Vec2 normal =
            normalized(shot.position - feet_of(contact->target), -normalized(shot.velocity));
        shot.velocity = normalized(bounce_off(shot.velocity, normal, 1.0f)) * kind.speed;
        return ShotStatus::Flying;
    }

    shot.position = moved.position;
    if (!moved.hit_wall) return ShotStatus::Flying;
    shot.last_struck = 0;
    shot.velocity = normalized(moved.velocity, -normalized(shot.velocity)) * kind.speed;
    return try_bounce(shot, kind, events) ? ShotStatus::Flying : ShotStatus::Ended;
}

void update_lobbed_shot(const Scene& scene, const LevelContext& context, Projectile& shot,
                        const Lob& lob, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const float radius = context.rules.projectiles[shot.kind].radius;
    const bool touched_ground = step_height(shot.z, shot.vz, tuning.flight);
    const physics::MoveResult moved =
        context.terrain.walls.move(shot.position, shot.velocity, radius, tuning.flight.wall_bounce);

    shot.position = moved.position;
    shot.velocity = on_oil(scene, context, shot.position)
                        ? moved.velocity
                        : reduce_length(moved.velocity, lob.friction);
    if (moved.hit_wall) ++shot.bounces;
    if (touched_ground || moved.hit_wall)
        events.emplace_back(ProjectileBounced{shot.kind, shot.position});
}

bool is_trap_triggered(Scene& scene, const LevelContext& context, Projectile& shot,
                       const Trap& trap) {
    if (shot.velocity != Vec2{}) return false;
    const Player* const owner = shot.owner ? &scene.players[*shot.owner] : nullptr;
    if (owner && !within(owner->position, shot.position, trap.reach)) shot.owner_clear = true;

    bool triggered = false;
    for_each_body(scene, context, box_around(shot.position, trap.reach), [&](const Target& target) {
        const Player* const* const player = std::get_if<Player*>(&target);
        const bool can_trigger =
            player ? *player != owner || shot.owner_clear : std::holds_alternative<Enemy*>(target);
        triggered =
            triggered || (can_trigger && within(feet_of(target), shot.position, trap.reach) &&
                          is_exposed(target, shot.position, context));
    });
    return triggered;
}

ShotStatus update_shot(Scene& scene, const LevelContext& context, Projectile& shot,
                       Events& events) {
    const ProjectileKind& kind = context.rules.projectiles[shot.kind];
    shot.last_position = shot.position;
    ShotStatus status = ShotStatus::Flying;
    if (kind.lob) {
        update_lobbed_shot(scene, context, shot, *kind.lob, events);
        if (shot.z == 0.0f && pit_at(scene, context, shot.position)) return ShotStatus::FellInPit;
    } else if (kind.orbit && shot.owner) {
        status = update_orbiting_shot(scene, context, shot, scene.players[*shot.owner], events);
    } else if (kind.speed > 0.0f || kind.damage > 0) {
        status = update_straight_shot(scene, context, shot, events);
    }
    if (kind.aura) pulse_aura(scene, context, shot, *kind.aura, events);

    // Oil near the muzzle does not ignite, or a player standing in oil could never shoot safely.
    constexpr float kMinIgniteDistance = 20.0f;
    if (kind.ignites && !within(shot.position, shot.origin, kMinIgniteDistance)) {
        ignite_oil(scene, context, shot.position, 0.0f, events);
    }
    if (status != ShotStatus::Flying) return status;
    const bool triggered = kind.trap && is_trap_triggered(scene, context, shot, *kind.trap);
    return triggered || ++shot.age_ticks >= kind.life_ticks ? ShotStatus::Ended
                                                            : ShotStatus::Flying;
}

void apply_end_effects(Scene& scene, const LevelContext& context, const Projectile& ended,
                       Events& events) {
    const ProjectileKind& kind = context.rules.projectiles[ended.kind];
    if (kind.oil) spill_oil(scene, context, ended.position, *kind.oil, ended.owner);
    if (std::optional<Burst> burst = kind.burst) {
        burst->damage = scale_count(burst->damage, ended.damage_factor);
        explode(scene, context, ended.position, *burst, ended.owner, ended.shooter, events);
    }
    if (!kind.shards) return;
    for (std::int32_t shard = 0; shard < kind.shards->count; ++shard) {
        const Vec2 direction = fan_direction({1.0f, 0.0f}, 360.0f, shard, kind.shards->count);
        spawn_projectile(scene, context.rules,
                         {kind.shards->projectile, ended.owner, ended.position, direction,
                          ended.position + direction, ended.damage_factor, ended.shooter});
    }
}

}  // namespace

void spawn_projectile(Scene& scene, const Rules& rules, const ShotParams& shot) {
    if (scene.projectiles.size() >= (shot.owner ? kMaxShots : kMaxShotsForEnemies)) return;
    const ProjectileKind& kind = rules.projectiles[shot.kind];
    Projectile& projectile =
        scene.projectiles.add({.id = scene.new_serial(),
                               .kind = shot.kind,
                               .owner = shot.owner,
                               .position = shot.origin,
                               .last_position = shot.origin,
                               .velocity = shot.direction * kind.speed,
                               .origin = shot.origin,
                               .aimed_at = shot.aimed_at,
                               .damage = scale_count(kind.damage, shot.damage_factor),
                               .z = rules.tuning.fighting.shot_height,
                               .shooter = shot.shooter,
                               .damage_factor = shot.damage_factor});
    if (kind.lob) {
        // At this launch speed, friction stops the shot exactly at the aim point.
        const float launch_speed =
            std::sqrt(2.0f * kind.lob->friction * distance(shot.origin, shot.aimed_at));
        if (kind.lob->friction > 0.0f)
            projectile.velocity = clamp_length(projectile.velocity, launch_speed);
        projectile.vz = kind.lob->rise;
    }
}

void update_projectiles(Scene& scene, const LevelContext& context, Events& events) {
    // Iterate by slot, because adding shards during the loop may reallocate the pool.
    for (std::size_t slot = 0; slot < scene.projectiles.capacity(); ++slot) {
        if (!scene.projectiles.in_use(slot)) continue;
        const ShotStatus status =
            update_shot(scene, context, scene.projectiles.slots[slot], events);
        if (status == ShotStatus::Flying) continue;

        const Projectile ended = scene.projectiles.slots[slot];
        scene.projectiles.release(scene.projectiles.slots[slot]);
        events.emplace_back(
            ProjectileBroke{ended.kind, status == ShotStatus::EndedOnTarget, ended.position});
        if (status != ShotStatus::FellInPit) apply_end_effects(scene, context, ended, events);
    }
}

}  // namespace gg
