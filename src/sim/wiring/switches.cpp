#include "sim/wiring/switches.hpp"

#include "sim/loot/volley_flight.hpp"
#include "sim/spatial_queries.hpp"

namespace gg {
namespace {

// It outlasts the flight of a volley, whose pieces arrive over many ticks.
constexpr std::int32_t kSwitchCooldownTicks = 30;

void toggle(const Scene& scene, Switch& target, bool by_loot, Events& events) {
    if (target.def.latch && target.on) return;
    target.on = !target.on;
    target.changed_at = scene.tick;
    events.emplace_back(SwitchToggled{target.id, target.on, by_loot, target.position});
}

// Loot that spills from a chest is too slow to count.
bool is_thrown(const Loot& loot, const Tuning& tuning) {
    return loot.motion == LootMotion::Launched ||
           (loot.motion == LootMotion::Loose && loot.wait_ticks == 0 &&
            length(loot.velocity) > tuning.fountain.max_speed);
}

void hit_switch(Scene& scene, const Rules& rules, Switch& target, Loot& loot, Events& events) {
    if (target.def.bank_shot && !loot.trip.banked) {
        events.emplace_back(SwitchMissed{target.id, target.position});
    } else if (std::exchange(target.cooldown_ticks, kSwitchCooldownTicks) == 0) {
        toggle(scene, target, true, events);
    }
    // A grave good keeps to its own flight, which may bring it back to its thrower.
    if (rules.items[loot.stack.item].good) return;
    loot.velocity = clamp_length(-loot.velocity, rules.tuning.volley.hop_speed);
    if (loot.motion == LootMotion::Launched) end_volley_flight(scene, loot, rules);
}

}  // namespace

Box hit_box(const Switch& target, const Tuning& tuning) {
    return inflated(translated(tuning.breakable.body,
                               target.position + Vec2{0.0f, tuning.fighting.shot_height}),
                    tuning.volley.radius);
}

void use_switch(const Scene& scene, Switch& target, Events& events) {
    toggle(scene, target, false, events);
}

void update_switches(Scene& scene, const LevelContext& context, Events& events) {
    for (Switch& target : scene.switches) {
        count_down(target.cooldown_ticks);
        const Box box = hit_box(target, context.rules.tuning);
        for_each_loot_near(scene, context, inflated(box, kSpeedLimit), [&](Loot& loot) {
            if (!is_thrown(loot, context.rules.tuning)) return;
            const Segment path{loot.last_position, loot.position};
            const std::optional<float> fraction = intersect_box(path, box);
            if (fraction && context.terrain.walls.is_line_clear(lerp(path.from, path.to, *fraction),
                                                                target.position))
                hit_switch(scene, context.rules, target, loot, events);
        });
    }
}

}  // namespace gg
