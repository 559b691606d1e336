#pragma once

#include "bot/outlook.hpp"

namespace gg::bot {

// The stall that she would use next, or null. She never spends the bank, which is a person's.
const Stall* wanted_stall(const Outlook& seen);

// Whether she would pick this gun up off the ground.
bool wants_gun(const Outlook& seen, ItemId gun);

}  // namespace gg::bot
