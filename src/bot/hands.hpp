#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Chooses the bot's target, aim and buttons.
namespace gg::bot {

// Returns the highest-priority opponent that the bot can hit, or null.
const Foe* choose_target(Mind& mind, const Outlook& seen);

// Sets the bot's pointer and held buttons. Returns the buttons that it taps.
Buttons work_hands(Mind& mind, const Outlook& seen, const Foe* target,
                   std::vector<Command>& commands);

}  // namespace gg::bot
