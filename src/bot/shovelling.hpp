#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// The bot's use of loot as a weapon. The try_ functions return true if they took control of the
// buttons for this decision.
namespace gg::bot {

// Gathers a pile or stakes coins, and launches them once the target is in range.
bool work_volley(Mind& mind, const Outlook& seen, const Foe* target);

// Recalls loot, through opponents if possible, or else just to collect it.
bool work_recall(Mind& mind, const Outlook& seen, const Foe* target);

// Returns how many stacks the shovel would gather here. Counting stops once there are enough for a
// swing.
std::int32_t loot_at_hand(const Outlook& seen);

}  // namespace gg::bot
