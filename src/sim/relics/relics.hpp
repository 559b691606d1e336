#pragma once

#include "sim/entity_caps.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// What the players' relics and families give them.
namespace gg {

// Returns 0 for a relic that is not held.
std::int32_t relic_rank(const Scene& scene, ItemId item);

inline bool has_relic(const Scene& scene, ItemId item) {
    return relic_rank(scene, item) > 0;
}

// Returns true if the relic is new, or has a rank left to gain.
inline bool can_take_relic(const Scene& scene, const Rules& rules, ItemId item) {
    return relic_rank(scene, item) < rules.items[item].max_rank;
}

// Returns how many different relics of the family are held.
std::int32_t family_count(const Scene& scene, const Rules& rules, Id<RelicFamily> family);

inline bool has_family_bonus(const Scene& scene, const Rules& rules, Id<RelicFamily> family) {
    return family_count(scene, rules, family) >= rules.families[family].needs;
}

// Adds the relic, or uses it up to raise its rank. The caller must have tallied its creation, and
// checked can_take_relic.
void add_relic(Scene& scene, const Rules& rules, ItemId item);

// Returns the total amount of the perk that the held relics and completed families grant. A grant
// that is limited to one item counts only if that is `with`.
std::int32_t perk_amount(const Scene& scene, const Rules& rules, Perk which,
                         std::optional<ItemId> with = std::nullopt);

// Returns the multiplier for a bonus in per cent. No sum of curses brings it to zero.
float percent_factor(std::int32_t percent);

inline float perk_factor(const Scene& scene, const Rules& rules, Perk which) {
    return percent_factor(perk_amount(scene, rules, which));
}

// Emits RelicActed for each relic that grants the perk, so that its icon can react.
void emit_perk_event(const Scene& scene, const Rules& rules, Perk which, PlayerIndex player,
                     Vec2 position, Events& events, std::optional<ItemId> with = std::nullopt);

// Sets the player's maximum health from the current rules and relics, after a mod was switched on
// or off. Health above the new maximum is set aside, and is restored if the maximum rises again.
void refresh_max_health(const Scene& scene, const Rules& rules, Player& player);

// Returns a player's maximum health, including the bonus from relics.
std::int32_t player_max_health(const Scene& scene, const Rules& rules, const Character& character);

// Queues an event for update_relics. It changes no pool, so it is safe to call inside any loop.
void queue_trigger(Scene& scene, const TriggerEvent& trigger_event);

// Runs the relic effects for the queued events. Events that those effects cause wait for the next
// tick.
void update_relics(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
