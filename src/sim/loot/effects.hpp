#pragma once

#include "content/rules/rules.hpp"
#include "sim/events.hpp"
#include "sim/loot/gold.hpp"
#include "sim/state/scene.hpp"

// Applies the effects of items, as defined by their <effect> elements.
namespace gg {

// Applies one effect with the given `amount`. It consumes no item.
void apply_effect(Scene& scene, const Rules& rules, Player& player, const Effect& effect,
                  std::int64_t amount, Events& events);

// Returns how many items of the stack the trigger would consume, which is as many as benefit the
// player.
std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules);

// Consumes usable_count items, up to `max_count`, and applies their effects. Returns the number
// consumed. It adds no loot to the scene, so it is safe to call inside a loop over loot.
std::int32_t apply_effects(Scene& scene, const Rules& rules, Player& player, Stack& stack,
                           Trigger trigger, std::int32_t max_count, Events& events);

}  // namespace gg
