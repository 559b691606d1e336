#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// What makes it a gamble to stay once the gate is open: sealed tombs, their curses, and the hunter.
namespace gg {

// Its prize and its curse follow in update_tombs.
void open_tomb(Tomb& tomb, const Player& player);

// Raises the tombs when the gate opens, empties those that were opened, and spawns the hunter.
void update_tombs(Scene& scene, LevelContext& context, Events& events);

// Returns nothing until the gate is open, and once the hunter has come. Call it only on a stop that
// has tombs.
std::optional<std::int32_t> ticks_to_hunter(const Scene& scene, const Rules& rules);

// Call this as a level begins. A level with no enemies uses up no curse.
void expire_curses(Scene& scene, bool has_enemies);

}  // namespace gg
