#pragma once

#include "sim/entity_caps.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

namespace gg {

bool has_relic(const Scene& scene, ItemId item);

// The caller must update the item's tally and check that the relic is not already held.
void add_relic(Scene& scene, const Rules& rules, ItemId item);

// Returns the total amount of the perk that the held relics grant, or 0 if none grants it.
std::int32_t perk_amount(const Scene& scene, const Rules& rules, Perk which);

// Returns the multiplier for a perk whose amount is a percentage.
float perk_factor(const Scene& scene, const Rules& rules, Perk which);

// Sets the player's maximum health from the current rules and relics, after a mod was switched on
// or off. Health above the new maximum is set aside, and is restored if the maximum rises again.
void refresh_max_health(const Scene& scene, const Rules& rules, Player& player);

// Returns a player's maximum health, including the bonus from relics.
std::int32_t player_max_health(const Scene& scene, const Rules& rules, const Character& character);

// Queues an event for update_relics. It changes no pool, so it is safe to call inside any loop.
inline void queue_trigger(Scene& scene, const TriggerEvent& trigger_event) {
    if (!scene.relics.empty() && scene.trigger_events.size() < kMaxTriggerEvents)
        scene.trigger_events.push_back(trigger_event);
}

// Runs the relic effects for the queued events. Events that those effects cause wait for the next
// tick.
void update_relics(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
