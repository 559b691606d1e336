#pragma once

#include "content/rules.hpp"
#include "sim/events.hpp"
#include "sim/state/scene.hpp"

// What items do for a player, as their <effect> elements say.
namespace gg {

bool holds(Condition condition, std::int32_t hp, std::int32_t max_hp, bool by_loot);

// Does what one effect says, by `amount`, and uses nothing up.
void carry_out_effect(Scene& scene, const Rules& rules, Player& player, const Effect& effect,
                      std::int64_t amount, Events& events);

// How many of the stack the trigger would use up just now: as many as still do her some good.
std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules);

// Uses up that many, but no more than `most`, out of the stack. Returns the number.
// It adds no loot to the scene, so it is safe inside a loop over loot.
std::int32_t apply_effects(Scene& scene, const Rules& rules, Player& player, Stack& stack,
                           Trigger trigger, std::int32_t most, Events& events);

// What one plain one pays into the wallet when taken.
std::int32_t gold_value(const ItemKind& item);

}  // namespace gg
