#include "sim/world/bodies.hpp"

#include "content/limits.hpp"
#include "physics/bodies.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/spatial_queries.hpp"

namespace gg {
namespace {

using physics::Body;
using physics::BodyType;

template <class Visit>
void for_each_tumbling_gun(Scene& scene, const Rules& rules, const Visit& visit) {
    for_each_loose_gun(scene, rules, [&](Loot& gun) {
        if (gun.motion == LootMotion::Loose && gun.wait_ticks == 0) visit(gun);
    });
}

// A dodging player passes through props, so a chest can never block a passage. If the dodge ends on
// a prop, the player stays a ghost and is eased off it, because Box2D would fling them out,
// possibly into a wall.
Body body_of(const Player& player, const Scene& scene, const LevelContext& context) {
    constexpr float kEaseOffSpeedFactor = 0.5f;
    constexpr float kOverlapTolerancePx = 1.0f;  // a shallower overlap is ordinary contact
    const Tuning& tuning = context.rules.tuning;
    const bool solid = player.alive() && !player.falling && player.dodge_ticks == 0;
    Body body{solid ? BodyType::Character : BodyType::Ghost, player.position,
              player.velocity + player.knock, tuning.player.radius};

    const auto ease_off = [&](const physics::CircleObstacle& obstacle) {
        if (body.type == BodyType::Ghost ||
            !within(obstacle.position, body.position,
                    obstacle.radius + body.radius - kOverlapTolerancePx))
            return;
        body.type = BodyType::Ghost;
        body.velocity += normalized(body.position - obstacle.position, player.aim) *
                         (tuning.player.run_speed * kEaseOffSpeedFactor);
    };
    for_each_obstacle_near(scene, context, box_around(body.position, body.radius), ease_off);
    body.velocity = clamp_length(body.velocity, kSpeedLimit);
    return body;
}

// A dropped gun is as wide as a player, so it fits wherever the player drops it.
Body body_of(const Loot& gun, const Tuning& tuning) {
    return {.type = BodyType::Ghost,
            .position = gun.position,
            .velocity = clamp_length(gun.velocity, kSpeedLimit),
            .radius = tuning.player.radius,
            .bounce = tuning.flight.wall_bounce};
}

// The rotation is cosmetic. A bounce off a wall reverses it, as if the barrel had caught there.
void spin_gun(GunSpin& gun_spin, bool bounced, const Tuning& tuning) {
    if (bounced) gun_spin.spin = -gun_spin.spin;
    gun_spin.degrees = std::fmod(gun_spin.degrees + gun_spin.spin, 360.0f);
    gun_spin.spin *= tuning.guns.spin_kept;
}

}  // namespace

void move_bodies(Scene& scene, LevelContext& context) {
    const Tuning& tuning = context.rules.tuning;

    std::vector<Body>& bodies = context.bodies;
    bodies.clear();
    for (const Player& player : scene.players) bodies.push_back(body_of(player, scene, context));
    for (const Barrel& barrel : scene.barrels) {
        bodies.push_back({BodyType::Pushable, barrel.position, barrel.velocity,
                          tuning.barrel.radius, tuning.barrel.bounce});
    }
    for_each_tumbling_gun(scene, context.rules,
                          [&](const Loot& gun) { bodies.push_back(body_of(gun, tuning)); });

    physics::step_bodies(bodies, context.terrain.walls,
                         index_grid(scene, context, IndexLayer::Obstacles), context.moving_bodies);
    context.index.invalidate(IndexLayer::Barrels);

    // Read the results back in the order in which the bodies were added.
    auto body = bodies.begin();
    for (Player& player : scene.players)
        player.last_position = std::exchange(player.position, (body++)->position);
    for (Barrel& barrel : scene.barrels) {
        barrel.last_position = std::exchange(barrel.position, body->position);
        barrel.velocity = (body++)->velocity;
    }
    for_each_tumbling_gun(scene, context.rules, [&](Loot& gun) {
        spin_gun(gun.gun_spin, body->velocity != clamp_length(gun.velocity, kSpeedLimit), tuning);
        gun.position = body->position;
        gun.velocity = (body++)->velocity;
    });
}

}  // namespace gg
