#include "sim/world/bodies.hpp"

#include "content/limits.hpp"
#include "physics/bodies.hpp"
#include "sim/players/weapons.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

using physics::Body;
using physics::Bulk;

template <class Visit>
void for_each_tumbling_gun(Scene& scene, const Rules& rules, const Visit& visit) {
    for_each_loose_gun(scene, rules, [&](Loot& gun) {
        if (gun.motion == LootMotion::Loose && gun.wait_ticks == 0) visit(gun);
    });
}

// She rolls over props, so that a chest can never plug a passage. If a roll ends on one, she stays
// unsolid and is eased off it, where Box2D would fling her out or into a wall.
Body body_of(const Player& player, const Scene& scene, const Tuning& tuning) {
    constexpr float kEaseOffShare = 0.5f;
    constexpr float kTouchingPx = 1.0f;  // no deeper than this, she only leans on it
    const bool solid = player.alive() && !player.falling && player.dodge_ticks == 0;
    Body body{solid ? Bulk::Walker : Bulk::Ghostly, player.position, player.velocity + player.knock,
              tuning.player.radius};

    const auto ease_off = [&](const physics::Post& post) {
        if (body.bulk == Bulk::Ghostly ||
            !within(post.position, body.position, post.radius + body.radius - kTouchingPx))
            return;
        body.bulk = Bulk::Ghostly;
        body.velocity += normalized(body.position - post.position, player.aim) *
                         (tuning.player.run_speed * kEaseOffShare);
    };
    for_each_post(scene, tuning, ease_off);
    body.velocity = limited(body.velocity, kFastest);
    return body;
}

// A dropped gun is as wide as a player, so it fits wherever the player drops it.
Body body_of(const Loot& gun, const Tuning& tuning) {
    return {.bulk = Bulk::Ghostly,
            .position = gun.position,
            .velocity = limited(gun.velocity, kFastest),
            .radius = tuning.player.radius,
            .bounce = tuning.flight.wall_bounce};
}

// The rotation is cosmetic. A bounce off a wall reverses it, as if the barrel had caught there.
void spin_gun(Tumble& tumble, bool bounced, const Tuning& tuning) {
    if (bounced) tumble.spin = -tumble.spin;
    tumble.degrees = std::fmod(tumble.degrees + tumble.spin, 360.0f);
    tumble.spin *= tuning.guns.spin_kept;
}

}  // namespace

void move_bodies(Scene& scene, Stage& stage) {
    const Tuning& tuning = stage.rules.tuning;

    std::vector<Body>& bodies = stage.bodies;
    bodies.clear();
    for (const Player& player : scene.players) bodies.push_back(body_of(player, scene, tuning));
    for (const Barrel& barrel : scene.barrels) {
        bodies.push_back({Bulk::Roller, barrel.position, barrel.velocity, tuning.barrel.radius,
                          tuning.barrel.bounce});
    }
    for_each_tumbling_gun(scene, stage.rules,
                          [&](const Loot& gun) { bodies.push_back(body_of(gun, tuning)); });

    std::vector<physics::Post>& posts = stage.posts;
    posts.clear();
    for_each_post(scene, tuning, [&](const physics::Post& post) { posts.push_back(post); });
    physics::step_bodies(bodies, stage.terrain.walls, posts);

    // In the order in which they were listed.
    auto body = bodies.begin();
    for (Player& player : scene.players)
        player.last_position = std::exchange(player.position, (body++)->position);
    for (Barrel& barrel : scene.barrels) {
        barrel.last_position = std::exchange(barrel.position, body->position);
        barrel.velocity = (body++)->velocity;
    }
    for_each_tumbling_gun(scene, stage.rules, [&](Loot& gun) {
        spin_gun(gun.tumble, body->velocity != limited(gun.velocity, kFastest), tuning);
        gun.position = body->position;
        gun.velocity = (body++)->velocity;
    });
}

}  // namespace gg
