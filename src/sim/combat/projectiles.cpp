#include "sim/combat/projectiles.hpp"

#include "sim/combat/bursts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/loot/flight.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

enum class Fate { FliesOn, EndsOnTarget, Ends, FallsInPit };

// One in plain sight if there is one, since the spear would only break on the wall.
std::optional<Handle<Enemy>> nearest_foe(const Scene& scene, const Stage& stage, Vec2 point) {
    std::optional<Handle<Enemy>> nearest;
    std::pair<bool, float> best_rank;
    for (const Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0 || is_disguised(enemy, stage.rules)) continue;
        const std::pair rank{!stage.terrain.walls.clear_line(point, enemy.position),
                             distance(enemy.position, point)};
        if (nearest && rank >= best_rank) continue;
        nearest = scene.enemies.handle_of(enemy);
        best_rank = rank;
    }
    return nearest;
}

// Counts a hit, and returns whether it survives to rebound.
bool rebounds(Projectile& shot, const ProjectileKind& kind, Events& events) {
    if (++shot.bounces > kind.bounces) return false;
    shot.origin = shot.aimed_at = shot.position;
    events.emplace_back(ProjectileBounced{shot.kind, shot.position});
    return true;
}

// One that breaks on its first hit is a point to walls, so that it can graze a corner.
physics::Movement move_straight(const Projectile& shot, const ProjectileKind& kind,
                                const physics::Walls& walls) {
    if (kind.bounces > 0) return walls.move(shot.position, shot.velocity, kind.radius, 1.0f);

    const std::optional<physics::RayHit> wall =
        walls.cast(shot.position, shot.position + shot.velocity);
    if (!wall) return {shot.position + shot.velocity, shot.velocity};
    // Just short of the wall, so that what its end sets off is on this side.
    return {shot.position + shortened(wall->point - shot.position, 1.0f), shot.velocity, true};
}

Fate fly_straight(Scene& scene, const Stage& stage, Projectile& shot, Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    const bool just_thrown = shot.age_ticks == 0 && shot.owner;
    if (just_thrown && kind.homing_degrees > 0.0f)
        shot.quarry = nearest_foe(scene, stage, shot.position);
    if (const Enemy* const quarry = shot.quarry ? scene.enemies.find(*shot.quarry) : nullptr) {
        shot.velocity =
            turned_toward(shot.velocity, quarry->position - shot.position, kind.homing_degrees);
    }
    const physics::Movement moved = move_straight(shot, kind, stage.terrain.walls);

    const Sweep sweep{
        {shot.position, moved.position}, kind.radius, shot.origin, shot.aimed_at, shot.owner,
        {&shot.last_struck, 1}};
    if (const std::optional<Contact> contact = first_contact(scene, stage, sweep)) {
        deal(scene, stage.rules, contact->target,
             {Cause::Shot, shot.owner, shot.damage, normalized(shot.velocity), kind.knock}, events);
        shot.position = contact->point;
        if (!rebounds(shot, kind, events)) return Fate::EndsOnTarget;

        shot.last_struck = serial_of(contact->target);
        const Vec2 normal =
            normalized(shot.position - feet_of(contact->target), -normalized(shot.velocity));
        shot.velocity = normalized(rebounded(shot.velocity, normal, 1.0f)) * kind.speed;
        return Fate::FliesOn;
    }

    shot.position = moved.position;
    if (!moved.hit_wall) return Fate::FliesOn;
    shot.last_struck = 0;
    shot.velocity = normalized(moved.velocity, -normalized(shot.velocity)) * kind.speed;
    return rebounds(shot, kind, events) ? Fate::FliesOn : Fate::Ends;
}

void fly_lobbed(const Scene& scene, const Stage& stage, Projectile& shot, const Lob& lob,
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

bool is_sprung(Scene& scene, const Stage& stage, Projectile& shot, const Trap& trap) {
    if (shot.velocity != Vec2{}) return false;
    const Player* const owner = shot.owner ? &scene.players[*shot.owner] : nullptr;
    if (owner && !within(owner->position, shot.position, trap.reach)) shot.owner_clear = true;

    bool sprung = false;
    for_each_body(scene, [&](const Target& target) {
        const Player* const* const player = std::get_if<Player*>(&target);
        const bool counts =
            player ? *player != owner || shot.owner_clear : std::holds_alternative<Enemy*>(target);
        sprung = sprung || (counts && within(feet_of(target), shot.position, trap.reach) &&
                            is_exposed(target, shot.position, stage));
    });
    return sprung;
}

Fate fly(Scene& scene, const Stage& stage, Projectile& shot, Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    shot.last_position = shot.position;
    Fate fate = Fate::FliesOn;
    if (kind.lob) {
        fly_lobbed(scene, stage, shot, *kind.lob, events);
        if (shot.z == 0.0f && pit_at(scene, stage.rules, shot.position)) return Fate::FallsInPit;
    } else {
        fate = fly_straight(scene, stage, shot, events);
    }

    // Not at the muzzle, or she could never shoot while standing in oil.
    constexpr float kClearOfShooter = 20.0f;
    if (kind.ignites && !within(shot.position, shot.origin, kClearOfShooter)) {
        ignite_oil(scene, stage, shot.position, 0.0f, events);
    }
    if (fate != Fate::FliesOn) return fate;
    const bool sprung = kind.trap && is_sprung(scene, stage, shot, *kind.trap);
    return sprung || ++shot.age_ticks >= kind.life_ticks ? Fate::Ends : Fate::FliesOn;
}

}  // namespace

void shoot(Scene& scene, const Rules& rules, const Shot& shot) {
    const ProjectileKind& kind = rules.projectiles[shot.kind];
    Projectile& made = scene.projectiles.add({.id = scene.new_serial(),
                                              .kind = shot.kind,
                                              .owner = shot.owner,
                                              .position = shot.origin,
                                              .last_position = shot.origin,
                                              .velocity = shot.direction * kind.speed,
                                              .origin = shot.origin,
                                              .aimed_at = shot.aimed_at,
                                              .damage = scaled(kind.damage, shot.damage_factor),
                                              .z = rules.tuning.fighting.shot_height});
    if (kind.lob) {
        // The speed that friction brings to nothing over just that distance.
        const float wanted =
            std::sqrt(2.0f * kind.lob->friction * distance(shot.origin, shot.aimed_at));
        if (kind.lob->friction > 0.0f) made.velocity = limited(made.velocity, wanted);
        made.vz = kind.lob->rise;
    }
}

void fly_projectiles(Scene& scene, const Stage& stage, Events& events) {
    for (Projectile& shot : scene.projectiles) {
        const Fate fate = fly(scene, stage, shot, events);
        if (fate == Fate::FliesOn) continue;

        const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
        events.emplace_back(ProjectileBroke{shot.kind, fate == Fate::EndsOnTarget, shot.position});
        if (fate != Fate::FallsInPit) {
            if (kind.oil) spill_oil(scene, stage, shot.position, *kind.oil);
            if (kind.burst) explode(scene, stage, shot.position, *kind.burst, shot.owner, events);
        }
        scene.projectiles.release(shot);
    }
}

}  // namespace gg
