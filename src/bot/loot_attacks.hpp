#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// The bot's use of loot as a weapon. The try_ functions return true if they took control of the
// buttons for this decision.
namespace gg::bot {

// Gathers a pile or stakes coins, and launches them once the target is in range.
bool try_volley(BotState& state, const Perception& perception, const Opponent* target);

// Recalls loot, through opponents if possible, or else just to collect it.
bool try_recall(BotState& state, const Perception& perception, const Opponent* target);

// Returns how many stacks the shovel would gather here. Counting stops once there are enough for a
// swing.
std::int32_t count_gatherable_loot(const Perception& perception);

}  // namespace gg::bot
