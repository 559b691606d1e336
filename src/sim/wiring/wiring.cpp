#include "sim/wiring/wiring.hpp"

#include "sim/wiring/doors.hpp"
#include "sim/wiring/npcs.hpp"
#include "sim/wiring/plates.hpp"
#include "sim/wiring/signals.hpp"
#include "sim/wiring/switches.hpp"
#include "sim/world/placement.hpp"
#include "sim/world/walls_changed.hpp"

namespace gg {
namespace {

// A door may wait on another door. A longer chain, or a loop, carries on in the next tick.
constexpr std::int32_t kMaxPassesPerTick = 8;

bool has_entered(const TriggerArea& trigger, const Player& player) {
    const Segment path{player.last_position, player.position};
    if (!player.alive() || !overlap(trigger.area, bounds_of(path))) return false;
    if (contains(trigger.outline, player.position)) return true;
    // The path catches a player who crosses a polyline or a thin area in one tick.
    const std::vector<Vec2>& points = trigger.outline.points;
    const std::size_t edges = points.size() - (trigger.outline.closed ? 0 : 1);
    for (std::size_t edge = 0; edge < edges; ++edge) {
        if (intersect_segments(path, {points[edge], points[(edge + 1) % points.size()]}))
            return true;
    }
    return false;
}

void update_trigger_areas(Scene& scene, Events& events) {
    for (TriggerArea& trigger : scene.trigger_areas) {
        for (const Player& player : scene.players) {
            if (trigger.on || !has_entered(trigger, player)) continue;
            trigger.on = true;
            events.emplace_back(TriggerEntered{player.index, player.position});
        }
    }
}

void enable_objects(Scene& scene) {
    for (Spawner& spawner : scene.spawners) spawner.enabled = condition_holds(scene, spawner.wire);
    for (Light& light : scene.lights) light.enabled = condition_holds(scene, light.wire);
    for (Exit& exit : scene.exits) exit.enabled = condition_holds(scene, exit.wire);
    for (Hazard& hazard : scene.hazards) {
        // A trap starts its cycle afresh, so that it warns before it strikes.
        const bool was_enabled = std::exchange(hazard.enabled, condition_holds(scene, hazard.wire));
        if (hazard.enabled && !was_enabled) hazard.starts_at = scene.tick + hazard.delay_ticks;
    }
}

void reveal_objects(Scene& scene, LevelContext& context, Events& events) {
    std::vector<PendingObject>& pending = scene.pending_objects;
    const auto is_due = [&](const PendingObject& each) {
        return condition_holds(scene, each.wire);
    };
    if (std::none_of(pending.begin(), pending.end(), is_due)) return;

    std::vector<PendingObject> due;
    std::copy_if(pending.begin(), pending.end(), std::back_inserter(due), is_due);
    std::erase_if(pending, is_due);
    reveal_pending_objects(scene, context, due, events);
    rebuild_signals(scene);
}

// The doors settle first, so that nothing appears on the strength of a door that is about to move.
void apply_conditions(Scene& scene, LevelContext& context, Events& events) {
    for (std::int32_t pass = 0; pass < kMaxPassesPerTick; ++pass) {
        update_doors(scene, events);
        if (!poll_signals(scene, context)) break;
    }
    reveal_objects(scene, context, events);
    enable_objects(scene);
}

}  // namespace

void update_wiring(Scene& scene, LevelContext& context, Events& events) {
    update_switches(scene, context, events);
    update_plates(scene, context, events);
    update_trigger_areas(scene, events);
    update_npcs(scene, context.rules);
    update_doors(scene, events);
    if (poll_signals(scene, context)) apply_conditions(scene, context, events);
    apply_wall_changes(scene, context);
}

void settle_wiring(Scene& scene, LevelContext& context) {
    Events unheard;
    context.index.invalidate_all();
    update_plates(scene, context, unheard);
    rebuild_signals(scene);
    poll_signals(scene, context);
    apply_conditions(scene, context, unheard);
    for (Door& door : scene.doors) {
        if (door.changed_at == scene.tick) door.changed_at.reset();
    }
    apply_wall_changes(scene, context);
}

}  // namespace gg
