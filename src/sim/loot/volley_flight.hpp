#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Moves launched loot in the way that its <volley> describes, and applies its hits.
namespace gg {

std::int32_t volley_damage(const Rules& rules, ItemId item);

inline VolleyStyle flight_style(const Loot& loot, const Rules& rules) {
    return loot.trip.style.value_or(rules.items[loot.stack.item].volley.style);
}

// Returns true for loot that the lodestone is dragging. A tool that brings its volley back by
// itself leaves the lodestone little to do, so for relics that return counts too.
bool is_reeled_in(const Loot& loot, const Rules& rules);

void queue_loot_trigger(Scene& scene, const Loot& loot, Trigger trigger);

// Tells the relics that loot which was being reeled in has reached the player.
void queue_catch(Scene& scene, const Player& player, const Loot& loot);

// The perks that change launched loot. They are looked up once a tick, not for each stack.
struct VolleyPerks {
    bool homes = false;
    bool aims_banks = false;
    bool caroms = false;
    float rebound_share = 0.0f;
};
VolleyPerks volley_perks(const Scene& scene, const Rules& rules);

void update_launched_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks,
                          Loot& loot, Events& events);

// The loot hops, and falls to the ground.
void end_volley_flight(Scene& scene, Loot& loot, const Rules& rules);

// Damages the first target between the loot and `to` that it has not hit on this trip.
std::optional<SweepHit> hit_along_path(Scene& scene, const LevelContext& context, Loot& loot,
                                       Vec2 to, float damage_factor, Events& events);

// Spawns the projectiles of the loot's emitters for that moment.
void emit_projectiles(Scene& scene, const Rules& rules, const Loot& loot, EmitMoment moment,
                      std::int32_t pile_pieces = 0);

}  // namespace gg
