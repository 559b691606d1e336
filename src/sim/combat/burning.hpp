#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Enemies that are on fire. Unlike a status, burning works on bosses, and alongside any status.
namespace gg {

inline void ignite_enemy(Enemy& enemy, PlayerIndex by, std::int32_t ticks) {
    enemy.burn_ticks = std::max(enemy.burn_ticks, ticks);
    enemy.burned_by = by;
}

// The damage counts as loot's, so a kill earns gold and a boss's guard still applies.
void update_burning(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
