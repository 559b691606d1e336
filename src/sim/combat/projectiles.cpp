#include "sim/combat/projectiles.hpp"

#include "sim/combat/damage.hpp"

namespace gg {
namespace {

// Returns whether it flies on.
bool fly(Scene& scene, const Stage& stage, Projectile& shot, Events& events) {
    const ProjectileKind& kind = stage.rules.projectiles[shot.kind];
    const std::optional<physics::RayHit> wall =
        stage.terrain.walls.cast(shot.position, shot.position + shot.velocity);
    const Vec2 end = wall ? wall->point : shot.position + shot.velocity;

    const Sweep sweep{{shot.position, end}, kind.radius, shot.origin, shot.aimed_at, shot.owner};
    if (const std::optional<Contact> contact = first_contact(scene, stage, sweep)) {
        const Blow blow{Cause::Shot, shot.owner, kind.damage, normalized(shot.velocity),
                        kind.knock};
        deal(scene, stage.rules, contact->target, blow, events);
        events.emplace_back(ProjectileBroke{shot.kind, true, contact->point});
        return false;
    }

    shot.last_position = std::exchange(shot.position, end);
    if (!wall && ++shot.age_ticks < kind.life_ticks) return true;
    events.emplace_back(ProjectileBroke{shot.kind, false, end});
    return false;
}

}  // namespace

void shoot(Scene& scene, const Rules& rules, const Shot& shot) {
    scene.projectiles.add({.id = scene.new_serial(),
                           .kind = shot.kind,
                           .owner = shot.owner,
                           .position = shot.origin,
                           .last_position = shot.origin,
                           .velocity = shot.direction * rules.projectiles[shot.kind].speed,
                           .origin = shot.origin,
                           .aimed_at = shot.aimed_at});
}

void fly_projectiles(Scene& scene, const Stage& stage, Events& events) {
    for (Projectile& shot : scene.projectiles) {
        if (!fly(scene, stage, shot, events)) scene.projectiles.release(shot);
    }
}

}  // namespace gg
