#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Loot as a weapon. Each function returns whether it has taken up her hands.
namespace gg::bot {

// Gathers a pile or stakes coins, and lets fly once the target is in range.
bool work_volley(Mind& mind, const Outlook& seen, const Foe* target);

// Drags loot back: through foes if it can, or else just to collect it.
bool work_recall(Mind& mind, const Outlook& seen, const Foe* target);

// How many stacks the shovel would gather from here, up to as many as are worth a swing.
std::int32_t loot_at_hand(const Outlook& seen);

}  // namespace gg::bot
