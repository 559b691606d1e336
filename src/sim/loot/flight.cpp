#include "sim/loot/flight.hpp"

#include "sim/world/ground.hpp"

namespace gg {
namespace {

void fly(Loot& loot, const Scene& scene, const Stage& stage, Events& events) {
    const Tuning::Flight& flight = stage.rules.tuning.flight;

    const bool touched_ground = step_height(loot.z, loot.vz, flight);
    const bool on_ground = loot.z == 0.0f && loot.vz == 0.0f;
    if (touched_ground && !loot.landed)
        events.emplace_back(LootLanded{loot.stack.item, loot.position});
    loot.landed = loot.landed || touched_ground || on_ground;

    if (loot.velocity != Vec2{}) {
        const physics::Movement moved = stage.terrain.walls.move(loot.position, loot.velocity,
                                                                 flight.radius, flight.wall_bounce);
        loot.position = moved.position;
        loot.velocity = shortened(moved.velocity, flight.friction);
    }

    if (on_ground && loot.velocity == Vec2{}) {
        // Loot is smaller than a player, so it can roll through a gap that she cannot follow it
        // through.
        loot.position = within_reach(scene, stage, loot.position);
        loot.motion = LootMotion::Resting;
    }
}

}  // namespace

bool step_height(float& z, float& vz, const Tuning::Flight& flight) {
    if (z > 0.0f) vz -= flight.gravity;
    z += vz;
    if (z >= 0.0f) return false;

    z = -z;
    if (vz < 0.0f) vz = -vz * flight.bounce - flight.bounce_loss;
    if (vz < flight.least_bounce) z = vz = 0.0f;
    return true;
}

void remember_loot_places(Scene& scene) {
    for_each_loot(scene, [](Loot& loot) {
        loot.last_position = loot.position;
        loot.last_z = loot.z;
    });
}

void fly_loose_loot(Scene& scene, const Stage& stage, Events& events) {
    for_each_loot(scene, [&](Loot& loot) {
        if (loot.motion != LootMotion::Loose) return;
        if (loot.wait_ticks > 0) {
            --loot.wait_ticks;
        } else {
            fly(loot, scene, stage, events);
        }
    });
}

void let_fall(Loot& loot, const Scene& scene, const Stage& stage) {
    loot.motion = LootMotion::Loose;
    loot.position = within_reach(scene, stage, loot.position);
    loot.trip = {};
}

void seize(Loot& loot, LootMotion motion, PlayerIndex player) {
    loot.motion = motion;
    loot.trip = {.player = player, .origin = loot.position};
    loot.velocity = {};
    loot.vz = 0.0f;
    loot.magnet_speed = 0.0f;
    loot.wait_ticks = 0;
    loot.put_down = false;
    loot.shuns.reset();
}

}  // namespace gg
