#pragma once

#include "bot/perception.hpp"

namespace gg::bot {

// Returns the stall that the bot would use next, or null. It never spends the bank, which belongs
// to the user.
const Stall* wanted_stall(const Perception& perception);

// Returns true if the bot would pick this gun up from the ground.
bool wants_gun(const Perception& perception, ItemId gun);

}  // namespace gg::bot
