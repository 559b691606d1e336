#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// What she does with the pointer and the buttons.
namespace gg::bot {

// The foe that she minds most, of those that she could hit; or null.
const Foe* choose_target(Mind& mind, const Outlook& seen);

// Sets her pointer and the buttons that she holds, and returns those that she taps.
Buttons work_hands(Mind& mind, const Outlook& seen, const Foe* target,
                   std::vector<Command>& commands);

}  // namespace gg::bot
