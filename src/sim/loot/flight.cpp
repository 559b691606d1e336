#include "sim/loot/flight.hpp"

#include "sim/loot/volley_flight.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

void come_to_rest(Loot& loot, const Scene& scene, const LevelContext& context) {
    loot.gun_spin.spin = 0.0f;
    if (is_reachable(scene, context, loot.position)) {
        loot.motion = LootMotion::Resting;
        return;
    }
    // Loot can roll into a pit or through a gap too narrow for a player. If so, it hops back out.
    const Vec2 reachable = nearest_reachable_point(scene, context, loot.position);
    if (reachable == loot.position) {
        loot.motion = LootMotion::Resting;  // the level has no walkable ground
        return;
    }
    loot.position = loot.last_position = reachable;
    loot.vz = context.rules.tuning.volley.hop_rise;
}

void update_loose_loot(Loot& loot, const Scene& scene, const LevelContext& context,
                       const FlightTuning& flight, Events& events) {
    const bool touched_ground = step_height(loot.z, loot.vz, flight);
    const bool on_ground = loot.z == 0.0f && loot.vz == 0.0f;
    if (touched_ground && !loot.landed)
        events.emplace_back(LootLanded{loot.stack.item, loot.position});
    loot.landed = loot.landed || touched_ground || on_ground;

    // Guns are rigid bodies, so the physics step has already moved them.
    if (loot.velocity != Vec2{} && !context.rules.items[loot.stack.item].weapon) {
        const physics::MoveResult moved = context.terrain.walls.move(
            loot.position, loot.velocity, flight.radius, flight.wall_bounce);
        loot.position = moved.position;
        loot.velocity = moved.velocity;
    }
    if (scene.slicks.empty() || !on_oil(scene, context, loot.position))
        loot.velocity = reduce_length(loot.velocity, flight.friction);
    if (on_ground && loot.velocity == Vec2{}) come_to_rest(loot, scene, context);
}

}  // namespace

FlightTuning flight_tuning(const Scene& scene, const Tuning& tuning) {
    FlightTuning flight = tuning.flight;
    for (std::size_t knob = 0; knob < scene.knobs.size(); ++knob) {
        float& value = flight.*knob_range(static_cast<Knob>(knob)).field;
        value = scene.knobs[knob].value_or(value);
    }
    return flight;
}

KnobRange knob_range(Knob knob) {
    // The ranges are in the order of Knob. Within them, bouncing always dies out.
    constexpr std::array kRanges{KnobRange{0.05f, 1.0f, &FlightTuning::gravity},
                                 KnobRange{0.0f, 0.95f, &FlightTuning::bounce},
                                 KnobRange{0.0f, 0.2f, &FlightTuning::friction}};
    return kRanges[static_cast<std::size_t>(knob)];
}

bool step_height(float& z, float& vz, const FlightTuning& flight) {
    if (z > 0.0f) vz -= flight.gravity;
    z += vz;
    if (z >= 0.0f) return false;

    z = -z;
    if (vz < 0.0f) vz = -vz * flight.bounce - flight.bounce_loss;
    if (vz < flight.min_bounce) z = vz = 0.0f;
    return true;
}

void update_loot_flight(Scene& scene, const LevelContext& context, Events& events) {
    const FlightTuning flight = flight_tuning(scene, context.rules.tuning);
    const VolleyPerks perks = volley_perks(scene, context.rules);
    for_each_awake_loot(scene, [&](Loot& loot) {
        count_down(loot.locked_ticks);
        if (loot.motion == LootMotion::Launched)
            update_launched_loot(scene, context, perks, loot, events);
        if (loot.motion == LootMotion::Gathered && !scene.players[loot.trip.player].has_pile())
            release_loot(loot, scene, context);
        if (loot.motion != LootMotion::Loose) return;
        if (loot.wait_ticks > 0) {
            --loot.wait_ticks;
        } else {
            update_loose_loot(loot, scene, context, flight, events);
        }
    });
}

void release_loot(Loot& loot, const Scene& scene, const LevelContext& context) {
    loot.motion = LootMotion::Loose;
    loot.position = nearest_reachable_point(scene, context, loot.position);
    loot.trip = {};
}

bool can_grab_loot(const Loot& loot) {
    return !loot.on_shovel() && loot.wait_ticks == 0 && loot.locked_ticks == 0 && !loot.offered_by;
}

void grab_loot(Loot& loot, LootMotion motion, PlayerIndex player) {
    loot.motion = motion;
    loot.trip = {.player = player, .origin = loot.position};
    loot.velocity = {};
    loot.vz = 0.0f;
    loot.magnet_speed = 0.0f;
    loot.eager_ticks = 0;
    loot.placed_by_level = false;
    loot.cut_off = false;
    loot.dropped_by_player = false;
    loot.ignored_player.reset();
}

}  // namespace gg
