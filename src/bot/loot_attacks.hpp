#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// The bot's use of loot as a weapon. The try_ functions return true if they took control of the
// buttons for this decision.
namespace gg::bot {

// Returns true if the bot would begin a wind-up now.
bool wants_volley(const BotState& state, const Perception& perception, const Opponent* target);

// Builds a pile from the ground, the wallet and the lodestone, and launches it once it is large
// enough and the target is in range.
bool try_volley(BotState& state, const Perception& perception, const Opponent* target);

// Recalls loot, through opponents if possible, or else just to collect it.
bool try_recall(BotState& state, const Perception& perception, const Opponent* target);

// Returns how many stacks the shovel would gather here. Counting stops once there are enough for a
// swing.
std::int32_t count_gatherable_loot(const Perception& perception);

}  // namespace gg::bot
