#include "sim/loot/flight.hpp"

#include "sim/loot/volley.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

void come_to_rest(Loot& loot, const Scene& scene, const Stage& stage) {
    loot.tumble.spin = 0.0f;
    if (can_be_reached(scene, stage, loot.position)) {
        loot.motion = LootMotion::Resting;
        return;
    }
    // Loot can roll into a pit or through a gap too narrow for a player. If so, it hops back out.
    const Vec2 reachable = within_reach(scene, stage, loot.position);
    if (reachable == loot.position) {
        loot.motion = LootMotion::Resting;  // the level has no walkable ground
        return;
    }
    loot.position = loot.last_position = reachable;
    loot.vz = stage.rules.tuning.volley.hop_rise;
}

void update_loose_loot(Loot& loot, const Scene& scene, const Stage& stage,
                       const Tuning::Flight& flight, Events& events) {
    const bool touched_ground = step_height(loot.z, loot.vz, flight);
    const bool on_ground = loot.z == 0.0f && loot.vz == 0.0f;
    if (touched_ground && !loot.landed)
        events.emplace_back(LootLanded{loot.stack.item, loot.position});
    loot.landed = loot.landed || touched_ground || on_ground;

    // Guns are rigid bodies, so the physics step has already moved them.
    if (loot.velocity != Vec2{} && !stage.rules.items[loot.stack.item].weapon) {
        const physics::Movement moved = stage.terrain.walls.move(loot.position, loot.velocity,
                                                                 flight.radius, flight.wall_bounce);
        loot.position = moved.position;
        loot.velocity = moved.velocity;
    }
    if (scene.slicks.empty() || !on_oil(scene, stage.rules.tuning, loot.position))
        loot.velocity = shortened(loot.velocity, flight.friction);
    if (on_ground && loot.velocity == Vec2{}) come_to_rest(loot, scene, stage);
}

}  // namespace

Tuning::Flight flight_of(const Scene& scene, const Tuning& tuning) {
    Tuning::Flight flight = tuning.flight;
    for (std::size_t knob = 0; knob < scene.knobs.size(); ++knob) {
        float& value = flight.*range_of(static_cast<Knob>(knob)).sets;
        value = scene.knobs[knob].value_or(value);
    }
    return flight;
}

KnobRange range_of(Knob knob) {
    // The ranges are in the order of Knob. Within them, bouncing always dies out.
    constexpr std::array kRanges{KnobRange{0.05f, 1.0f, &Tuning::Flight::gravity},
                                 KnobRange{0.0f, 0.95f, &Tuning::Flight::bounce},
                                 KnobRange{0.0f, 0.2f, &Tuning::Flight::friction}};
    return kRanges[static_cast<std::size_t>(knob)];
}

bool step_height(float& z, float& vz, const Tuning::Flight& flight) {
    if (z > 0.0f) vz -= flight.gravity;
    z += vz;
    if (z >= 0.0f) return false;

    z = -z;
    if (vz < 0.0f) vz = -vz * flight.bounce - flight.bounce_loss;
    if (vz < flight.least_bounce) z = vz = 0.0f;
    return true;
}

void fly_loot(Scene& scene, const Stage& stage, Events& events) {
    const Tuning::Flight flight = flight_of(scene, stage.rules.tuning);
    for_each_waking_loot(scene, [&](Loot& loot) {
        if (loot.on_shovel()) fly_from_shovel(scene, stage, loot, events);
        if (loot.motion != LootMotion::Loose) return;
        if (loot.wait_ticks > 0) {
            --loot.wait_ticks;
        } else {
            update_loose_loot(loot, scene, stage, flight, events);
        }
    });
}

void let_fall(Loot& loot, const Scene& scene, const Stage& stage) {
    loot.motion = LootMotion::Loose;
    loot.position = within_reach(scene, stage, loot.position);
    loot.trip = {};
}

bool can_be_seized(const Loot& loot) {
    return !loot.on_shovel() && loot.wait_ticks == 0 && !loot.offered_by;
}

void seize(Loot& loot, LootMotion motion, PlayerIndex player) {
    loot.motion = motion;
    loot.trip = {.player = player, .origin = loot.position};
    loot.velocity = {};
    loot.vz = 0.0f;
    loot.magnet_speed = 0.0f;
    loot.eager_ticks = 0;
    loot.as_written = false;
    loot.put_down = false;
    loot.shuns.reset();
}

}  // namespace gg
