#include "sim/combat/projectiles.hpp"

#include "sim/ceilings.hpp"
#include "sim/combat/bursts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/flight.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

enum class ShotStatus { Flying, EndedOnTarget, Ended, FellInPit };

// Prefers an enemy in line of sight, because a homing shot would break on a wall in between.
std::optional<Handle<Enemy>> find_homing_enemy(const Scene& scene, const Stage& stage, Vec2 point) {
    std::optional<Handle<Enemy>> nearest;
    std::pair<bool, float> best_rank;  // whether the enemy is behind a wall, then its distance
    for (const Enemy& enemy : scene.enemies) {
        if (!enemy.in_reach() || is_disguised(enemy, stage.rules)) continue;
        if (nearest && !best_rank.first && !within(enemy.position, point, best_rank.second))
            continue;
        const std::pair rank{!stage.terrain.walls.clear_line(point, enemy.position),
                             distance(enemy.position, point)};
        if (nearest && rank >= best_rank) continue;
        nearest = scene.enemies.handle_of(enemy);
        best_rank = rank;
    }
    return nearest;
}

// Counts a bounce. Returns false if the shot has no bounces left.
bool try_bounce(Projectile& shot, const ProjectileKind& kind, Events& events) {
    if (++shot.bounces > kind.bounces) return false;
    shot.origin = shot.aimed_at = shot.position;
    events.emplace_back(ProjectileBounced{shot.kind, shot.position});
    return true;
}

// A shot that cannot bounce collides with walls as a point, so that it can graze a corner.
physics::Movement move_straight(const Projectile& shot, const ProjectileKind& kind,
                                const physics::Walls& walls) {
    if (kind.bounces > 0) return walls.move(shot.position, shot.velocity, kind.radius, 1.0f);

    const std::optional<physics::RayHit> wall =
        walls.cast(shot.position, shot.position + shot.velocity);
    if (!wall) return {shot.position + shot.velocity, shot.velocity};
    // Stop just short of the wall, so that any explosion or shards start on this side of it.
    return {shot.position + shortened(wall->point - shot.position, 1.0f), shot.velocity, true};
}

void choose_homing_target(const Scene& scene, const Stage& stage, Projectile& shot) {
    const auto is_rival = [&](const Player& player) {
        return scene.terms.rivalry && shot.owner != player.index;
    };
    if (const Player* const rival =
            nearest_player(scene, shot.position, kLargestNumber, is_rival)) {
        shot.rival = rival->index;
    } else {
        shot.quarry = find_homing_enemy(scene, stage, shot.position);
    }
}

void apply_homing(const Scene& scene, const Stage& stage, Projectile& shot,
                  const ProjectileKind& kind) {
    if (shot.age_ticks == 0 && shot.owner) choose_homing_target(scene, stage, shot);
    std::optional<Vec2> goal;
    if (const Enemy* const enemy = shot.quarry ? scene.enemies.find(*shot.quarry) : nullptr)
        goal = enemy->position;
    if (shot.rival && scene.players[*shot.rival].alive())
        goal = scene.players[*shot.rival].position;
    if (goal)
        shot.velocity = turned_toward(shot.velocity, *goal - shot.position, kind.homing_degrees);
}

// Damages the first target between the shot and `to`, skipping those that it hit recently.
std::optional<Contact> hit_first_target(Scene& scene, const Stage& stage, Projectile& shot, Vec2 to,
                                        Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    const std::span<const Serial> spares = kind.pierces > 0
                                               ? std::span<const Serial>(shot.passed)
                                               : std::span<const Serial>(&shot.last_struck, 1);
    const std::optional<Contact> contact = first_contact(
        scene, stage,
        {{shot.position, to}, kind.radius, shot.origin, shot.aimed_at, shot.owner, spares});
    if (!contact || (kind.orbit && std::holds_alternative<Barrel*>(contact->target)))
        return std::nullopt;

    deal(scene, stage.rules, contact->target,
         {.cause = kind.as_loot ? Cause::Loot : Cause::Shot,
          .by = shot.owner,
          .damage = shot.damage,
          .direction = normalized(to - shot.position),
          .knock = kind.knock,
          .banked = shot.bounces > 0 && shot.last_struck == 0,
          .enemy = shot.shooter},
         events);
    const std::size_t oldest = static_cast<std::size_t>(shot.pierced) % shot.passed.size();
    shot.passed[oldest] = serial_of(contact->target);
    ++shot.pierced;
    return contact;
}

// The list of targets hit is cleared periodically, so each orbit can hit the same enemies again.
ShotStatus update_orbiting_shot(Scene& scene, const Stage& stage, Projectile& shot,
                                const Player& owner, Events& events) {
    constexpr std::int32_t kHitResetTicks = 30;
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    const Orbit orbit = kind.orbit.value_or(Orbit{});
    if (shot.age_ticks % kHitResetTicks == 0) shot.passed = {};
    // The serial offsets the angle, which spreads out shots that orbit the same player.
    const float degrees = kGoldenAngle * static_cast<float>(shot.id % 360) +
                          orbit.degrees * static_cast<float>(shot.age_ticks);
    const Vec2 position = owner.position + heading(degrees) * orbit.radius;
    shot.origin = shot.aimed_at = shot.position;
    hit_first_target(scene, stage, shot, position, events);
    shot.velocity = position - std::exchange(shot.position, position);
    if (shot.pierced > kind.pierces) return ShotStatus::EndedOnTarget;
    return owner.alive() ? ShotStatus::Flying : ShotStatus::Ended;
}

void pulse_aura(Scene& scene, const Stage& stage, const Projectile& shot, const Aura& aura,
                Events& events) {
    if ((shot.age_ticks + 1) % aura.every_ticks != 0) return;
    for_each_foe(scene, shot.owner, {shot.position, aura.radius}, [&](const Target& target) {
        if (aura.damage == 0 || !within(feet_of(target), shot.position, aura.radius)) return;
        deal(
            scene, stage.rules, target,
            {.cause = Cause::Burst, .by = shot.owner, .damage = aura.damage, .enemy = shot.shooter},
            events);
    });
    for (Player& player : scene.players) {
        const bool is_friend = shot.owner && (!scene.terms.rivalry || shot.owner == player.index);
        if (is_friend && player.alive() && within(player.position, shot.position, aura.radius))
            carry_out_effect(scene, stage.rules, player, {.action = Action::Heal}, aura.heal,
                             events);
    }
}

ShotStatus update_straight_shot(Scene& scene, const Stage& stage, Projectile& shot,
                                Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    if (kind.homing_degrees > 0.0f) apply_homing(scene, stage, shot, kind);

    const physics::Movement moved = move_straight(shot, kind, stage.terrain.walls);

    const std::optional<Contact> contact =
        hit_first_target(scene, stage, shot, moved.position, events);
    if (contact && shot.pierced > kind.pierces) {
        shot.position = contact->point;
        if (!try_bounce(shot, kind, events)) return ShotStatus::EndedOnTarget;

        shot.last_struck = serial_of(contact->target);
        const Vec2 normal =
            normalized(shot.position - feet_of(contact->target), -normalized(shot.velocity));
        shot.velocity = normalized(rebounded(shot.velocity, normal, 1.0f)) * kind.speed;
        return ShotStatus::Flying;
    }

    shot.position = moved.position;
    if (!moved.hit_wall) return ShotStatus::Flying;
    shot.last_struck = 0;
    shot.velocity = normalized(moved.velocity, -normalized(shot.velocity)) * kind.speed;
    return try_bounce(shot, kind, events) ? ShotStatus::Flying : ShotStatus::Ended;
}

void update_lobbed_shot(const Scene& scene, const Stage& stage, Projectile& shot, const Lob& lob,
                        Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    const float radius = stage.rules.projectiles[shot.kind].radius;
    const bool touched_ground = step_height(shot.z, shot.vz, tuning.flight);
    const physics::Movement moved =
        stage.terrain.walls.move(shot.position, shot.velocity, radius, tuning.flight.wall_bounce);

    shot.position = moved.position;
    shot.velocity = on_oil(scene, tuning, shot.position) ? moved.velocity
                                                         : shortened(moved.velocity, lob.friction);
    if (moved.hit_wall) ++shot.bounces;
    if (touched_ground || moved.hit_wall)
        events.emplace_back(ProjectileBounced{shot.kind, shot.position});
}

bool is_trap_triggered(Scene& scene, const Stage& stage, Projectile& shot, const Trap& trap) {
    if (shot.velocity != Vec2{}) return false;
    const Player* const owner = shot.owner ? &scene.players[*shot.owner] : nullptr;
    if (owner && !within(owner->position, shot.position, trap.reach)) shot.owner_clear = true;

    bool triggered = false;
    for_each_body(scene, {shot.position, trap.reach}, [&](const Target& target) {
        const Player* const* const player = std::get_if<Player*>(&target);
        const bool can_trigger =
            player ? *player != owner || shot.owner_clear : std::holds_alternative<Enemy*>(target);
        triggered =
            triggered || (can_trigger && within(feet_of(target), shot.position, trap.reach) &&
                          is_exposed(target, shot.position, stage));
    });
    return triggered;
}

ShotStatus update_shot(Scene& scene, const Stage& stage, Projectile& shot, Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    shot.last_position = shot.position;
    ShotStatus status = ShotStatus::Flying;
    if (kind.lob) {
        update_lobbed_shot(scene, stage, shot, *kind.lob, events);
        if (shot.z == 0.0f && pit_at(scene, stage.rules, shot.position))
            return ShotStatus::FellInPit;
    } else if (kind.orbit && shot.owner) {
        status = update_orbiting_shot(scene, stage, shot, scene.players[*shot.owner], events);
    } else if (kind.speed > 0.0f || kind.damage > 0) {
        status = update_straight_shot(scene, stage, shot, events);
    }
    if (kind.aura) pulse_aura(scene, stage, shot, *kind.aura, events);

    // Oil near the muzzle does not ignite, or a player standing in oil could never shoot safely.
    constexpr float kMinIgniteDistance = 20.0f;
    if (kind.ignites && !within(shot.position, shot.origin, kMinIgniteDistance)) {
        ignite_oil(scene, stage, shot.position, 0.0f, events);
    }
    if (status != ShotStatus::Flying) return status;
    const bool triggered = kind.trap && is_trap_triggered(scene, stage, shot, *kind.trap);
    return triggered || ++shot.age_ticks >= kind.life_ticks ? ShotStatus::Ended
                                                            : ShotStatus::Flying;
}

void apply_end_effects(Scene& scene, const Stage& stage, const Projectile& ended, Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[ended.kind];
    if (kind.oil) spill_oil(scene, stage, ended.position, *kind.oil, ended.owner);
    if (std::optional<Burst> burst = kind.burst) {
        burst->damage = scaled(burst->damage, ended.damage_factor);
        explode(scene, stage, ended.position, *burst, ended.owner, ended.shooter, events);
    }
    if (!kind.shards) return;
    for (std::int32_t shard = 0; shard < kind.shards->count; ++shard) {
        const Vec2 direction = fanned({1.0f, 0.0f}, 360.0f, shard, kind.shards->count);
        shoot(scene, stage.rules,
              {kind.shards->projectile, ended.owner, ended.position, direction,
               ended.position + direction, ended.damage_factor, ended.shooter});
    }
}

}  // namespace

void shoot(Scene& scene, const Rules& rules, const Shot& shot) {
    if (scene.projectiles.size() >= (shot.owner ? kMostShots : kMostShotsForEnemies)) return;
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
                               .damage = scaled(kind.damage, shot.damage_factor),
                               .z = rules.tuning.fighting.shot_height,
                               .shooter = shot.shooter,
                               .damage_factor = shot.damage_factor});
    if (kind.lob) {
        // At this launch speed, friction stops the shot exactly at the aim point.
        const float launch_speed =
            std::sqrt(2.0f * kind.lob->friction * distance(shot.origin, shot.aimed_at));
        if (kind.lob->friction > 0.0f)
            projectile.velocity = limited(projectile.velocity, launch_speed);
        projectile.vz = kind.lob->rise;
    }
}

void fly_projectiles(Scene& scene, const Stage& stage, Events& events) {
    // Iterate by slot, because adding shards during the loop may reallocate the pool.
    for (std::size_t slot = 0; slot < scene.projectiles.capacity(); ++slot) {
        if (!scene.projectiles.in_use(slot)) continue;
        const ShotStatus status = update_shot(scene, stage, scene.projectiles.slots[slot], events);
        if (status == ShotStatus::Flying) continue;

        const Projectile ended = scene.projectiles.slots[slot];
        scene.projectiles.release(scene.projectiles.slots[slot]);
        events.emplace_back(
            ProjectileBroke{ended.kind, status == ShotStatus::EndedOnTarget, ended.position});
        if (status != ShotStatus::FellInPit) apply_end_effects(scene, stage, ended, events);
    }
}

}  // namespace gg
